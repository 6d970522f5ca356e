import { Hono } from "hono";
import { z } from "zod";
import { readProject } from "../store/project.ts";
import { hasVisits } from "../store/visits.ts";
import { openFinder } from "../usecases/finder.ts";
import { NO_VISITS, resultsOf } from "../usecases/results.ts";
import { changeTracking } from "../usecases/tracking.ts";
import type { InProject, Services } from "./appRoutes.ts";
import { queryOf, valid, whichFinder } from "./valid.ts";
import { abTestSchema, trackingSchema } from "../../core/finder/schemas.ts";

const change = whichFinder.extend({
  ...trackingSchema.shape,
  beacon: z.string().trim().max(2000).optional(),
  test: abTestSchema.omit({ began: true }).nullable().optional(),
});

export function visitRoutes({ jobs }: Services) {
  return new Hono<InProject>()
    .get("/", valid("query", whichFinder), async (c) => {
      const request = queryOf(c);
      const tallies = readProject(request.path, hasVisits)
        ? await jobs.ask("measure", "tallyVisits", request)
        : NO_VISITS;
      return c.json(resultsOf(request, tallies));
    })
    .get("/tracking", valid("query", whichFinder), (c) => c.json(openFinder(queryOf(c)).curation.tracking ?? {}))
    .post("/tracking", valid("json", change), (c) => {
      const { finder, ...changes } = c.req.valid("json");
      changeTracking({ path: c.var.path, finder }, changes);
      return c.json(null);
    });
}
