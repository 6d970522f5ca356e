import { Hono } from "hono";
import { z } from "zod";
import { findProducts, previewPage, rankingNotes } from "../usecases/insight.ts";
import type { Services } from "./appRoutes.ts";
import { type InProject, replies, whichFinder, withBody, withQuery } from "./valid.ts";
import { asking } from "../jobs/jobs.ts";

const shopper = z.union([
  z.object({ id: z.string().trim().min(1) }),
  z.object({ step: z.string(), after: z.string().optional(), from: z.number().min(0).lt(1).optional() }),
]);

/** None of these changes anything. Those that post do so only for the room that a body gives. */
export function insightRoutes({ jobs }: Services) {
  const ask = asking(jobs, "measure");
  return new Hono<InProject>()
    .post("/weights", ...withBody(whichFinder.extend({ replies }), ask("stepWeights")))
    .get("/notes", ...withQuery(whichFinder, rankingNotes))
    .get("/products", ...withQuery(z.object({ search: z.string() }), findProducts))
    .get("/reach", ...withQuery(whichFinder.extend({ product: z.string() }), ask("productReach")))
    .post("/replay", ...withBody(whichFinder.extend({ shopper }), ask("replayShopper")))
    .get("/preview", ...withQuery(whichFinder, previewPage))
    .get("/paths", ...withQuery(whichFinder, (given) => jobs.run("pathsSheet", given)));
}
