import { Hono } from "hono";
import { z } from "zod";
import { MOST_ITEMS, MOST_WISHES, PARTS } from "../../core/cases/case.ts";
import { CASE_KINDS } from "../../core/cases/history.ts";
import { countCases } from "../store/cases.ts";
import { readProject } from "../store/project.ts";
import { chooseCaseWeights, retainCase } from "../usecases/editCases.ts";
import type { InProject, Services } from "./appRoutes.ts";
import { bodyOf, queryOf, replies, valid, whichFinder } from "./valid.ts";
import { wishSchema } from "../../core/cases/wishSchema.ts";

/** More cases than this take long enough to read that she should see progress, and be able to cancel. */
const SLOW_TO_READ = 100_000;
const MOST_IN_BAG = 500;

const fraction = z.number().min(0).max(1);
const weights = z.record(z.enum(PARTS), fraction);
const ref = z.object({ kind: z.enum(CASE_KINDS), id: z.string() });
const wishes = z
  .array(wishSchema)
  .max(MOST_WISHES)
  .refine((all) => new Set(all.map(({ feature }) => feature)).size === all.length, "Make one wish on each feature.");
const probe = z.object({
  general: wishes,
  items: z.array(wishes).max(MOST_ITEMS),
  bag: z.array(z.string()).max(MOST_IN_BAG),
  shopper: wishes,
});
const consultation = whichFinder.extend({
  probe: probe.optional(),
  replies: replies.optional(),
  without: ref.optional(),
  item: z.int().nonnegative(),
  weights,
});
const kept = probe
  .extend({
    from: ref.optional(),
    rewards: z.array(fraction).min(1, "A case needs a product."),
    steps: z.array(z.string().max(500)).max(100),
  })
  .refine(
    ({ bag, rewards }) => new Set(bag).size === bag.length && rewards.length === bag.length,
    "Rate each product once.",
  );
const deletion = z
  .object({ revision: z.int() })
  .and(
    z.union([
      z.object({ only: ref }),
      z.object({ shopperOf: ref }),
      z.object({ shopperNamed: z.string().trim().min(1) }),
    ]),
  );

export function caseRoutes({ jobs }: Services) {
  return new Hono<InProject>()
    .get("/", valid("query", whichFinder), async (c) => {
      const request = queryOf(c);
      if (jobs.state() || readProject(c.var.path, countCases) < SLOW_TO_READ)
        return c.json(await jobs.ask("cases", "describeCases", request));
      return c.json((await jobs.run("describeCases", request, "cases"))?.result ?? null);
    })
    .get("/companions", valid("query", whichFinder), async (c) =>
      c.json(await jobs.ask("cases", "previewCompanions", queryOf(c))),
    )
    .post("/consult", valid("json", consultation), async (c) =>
      c.json(await jobs.ask("cases", "consultCases", bodyOf(c))),
    )
    .post("/compare", valid("json", whichFinder.extend({ a: ref.or(probe), b: ref })), async (c) =>
      c.json(await jobs.ask("cases", "compareCases", bodyOf(c))),
    )
    .post("/find", valid("json", whichFinder.extend({ name: z.string().trim() })), async (c) =>
      c.json(await jobs.ask("cases", "lookUpCases", bodyOf(c))),
    )
    .post("/weights", valid("json", z.partialRecord(z.enum(PARTS), fraction)), (c) => {
      chooseCaseWeights(c.var.path, c.req.valid("json"));
      return c.json(null);
    })
    .post("/tune", valid("json", whichFinder.extend({ weights })), async (c) => {
      const done = await jobs.run("findBestWeights", bodyOf(c), "cases");
      if (done?.result.weights) chooseCaseWeights(c.var.path, done.result.weights);
      return c.json(done?.result ?? null);
    })
    .post("/retain", valid("json", kept), (c) => c.json(retainCase(c.var.path, c.req.valid("json"))))
    .post("/delete", valid("json", deletion), async (c) => {
      await jobs.ask("cases", "deleteCases", bodyOf(c));
      return c.json(null);
    });
}
