import { Hono } from "hono";
import type { ResultOf } from "../jobs/tasks.ts";
import { fingerprintOf } from "../usecases/evaluate.ts";
import type { InProject, Services } from "./appRoutes.ts";
import { bodyOf, queryOf, valid, whichFinder } from "./valid.ts";

/** Evaluations are kept while the app runs, and given again for as long as what they tested is unchanged. */
export function qualityRoutes({ jobs }: Services) {
  const kept = new Map<string, ResultOf<"evaluate">>();
  return new Hono<InProject>()
    .get("/", valid("query", whichFinder), (c) => c.json({ evaluation: kept.get(fingerprintOf(queryOf(c))) ?? null }))
    .post("/", valid("json", whichFinder), async (c) => {
      const request = bodyOf(c);
      const fingerprint = fingerprintOf(request);
      const done = await jobs.run("evaluate", request);
      // It may have tested an edit that another process made meanwhile.
      if (done && fingerprintOf(request) === fingerprint) kept.set(fingerprint, done.result);
      return c.json(null);
    });
}
