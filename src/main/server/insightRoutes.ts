import { Hono } from "hono";
import { z } from "zod";
import { singlePage } from "../export/singlePage.ts";
import { openFinder } from "../usecases/finder.ts";
import { findProducts, rankingNotes } from "../usecases/insight.ts";
import type { InProject, Services } from "./appRoutes.ts";
import { bodyOf, queryOf, replies, valid, whichFinder } from "./valid.ts";
import { forReview } from "../../core/publish/export/targets.ts";

const shopper = z.union([
  z.object({ id: z.string().trim().min(1) }),
  z.object({ step: z.string(), after: z.string().optional(), from: z.number().min(0).lt(1).optional() }),
]);

/** None of these changes anything. Those that post do so only for the room that a body gives. */
export function insightRoutes({ jobs }: Services) {
  return new Hono<InProject>()
    .post("/weights", valid("json", whichFinder.extend({ replies })), async (c) =>
      c.json(await jobs.ask("measure", "stepWeights", bodyOf(c))),
    )
    .get("/notes", valid("query", whichFinder), (c) => c.json(rankingNotes(queryOf(c))))
    .get("/products", valid("query", z.object({ search: z.string() })), (c) => c.json(findProducts(queryOf(c))))
    .get("/reach", valid("query", whichFinder.extend({ product: z.string() })), async (c) =>
      c.json(await jobs.ask("measure", "productReach", queryOf(c))),
    )
    .post("/replay", valid("json", whichFinder.extend({ shopper })), async (c) =>
      c.json(await jobs.ask("measure", "replayShopper", bodyOf(c))),
    )
    .get("/preview", valid("query", whichFinder), (c) =>
      c.json({ html: singlePage(forReview(openFinder(queryOf(c)).bundle)) }),
    )
    .get("/paths", valid("query", whichFinder), async (c) => c.json(await jobs.run("pathsSheet", queryOf(c))));
}
