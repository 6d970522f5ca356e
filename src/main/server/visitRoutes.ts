import { Hono } from "hono";
import { z } from "zod";
import { NO_VISITS, projectHasVisits, resultsOf, changeTracking, readTracking } from "../usecases/results.ts";
import type { Services } from "./appRoutes.ts";
import { type InProject, whichFinder, withBody, withQuery } from "./valid.ts";
import { abTestSchema, trackingSchema } from "../../core/finder/schemas.ts";
import type { FinderRequest } from "../usecases/finder.ts";

const change = whichFinder.extend({
  ...trackingSchema.shape,
  beacon: z.string().trim().max(2000).optional(),
  test: abTestSchema.omit({ began: true }).nullable().optional(),
});

export function visitRoutes({ jobs }: Services) {
  const results = async (request: FinderRequest) =>
    resultsOf(request, projectHasVisits(request.path) ? await jobs.ask("measure", "tallyVisits", request) : NO_VISITS);
  return new Hono<InProject>()
    .get("/", ...withQuery(whichFinder, results))
    .get("/tracking", ...withQuery(whichFinder, readTracking))
    .post("/tracking", ...withBody(change, ({ path, finder, ...rest }) => changeTracking({ path, finder }, rest)));
}
