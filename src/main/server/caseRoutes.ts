import { Hono } from "hono";
import { z } from "zod";
import { MOST_ITEMS, MOST_WISHES, PARTS } from "../../core/cases/case.ts";
import { CASE_KINDS } from "../../core/cases/history.ts";
import { chooseCaseWeights, hasManyCases, retainCase } from "../usecases/editCases.ts";
import { describePerson } from "../usecases/findPerson.ts";
import type { Services } from "./appRoutes.ts";
import { type InProject, replies, whichFinder, withBody, withQuery } from "./valid.ts";
import { isBackwards } from "../../core/cases/wish.ts";
import { wishSchema } from "../../core/cases/wishSchema.ts";
import type { FinderRequest } from "../usecases/finder.ts";
import type { RequestOf } from "../jobs/tasks.ts";
import { asking } from "../jobs/jobs.ts";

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
  )
  .refine(
    ({ general, items, shopper }) => ![general, ...items, shopper].flat().some(isBackwards),
    "A range is backwards.",
  );
const person = z.union([
  z.object({ shopperOf: ref }),
  z.object({ buyerOfSale: z.int() }),
  z.object({ shopperNamed: z.string().trim().min(1) }),
]);
const deletion = z.object({ revision: z.int() }).and(z.object({ only: ref }).or(person));

export function caseRoutes({ jobs }: Services) {
  async function describe(request: FinderRequest) {
    if (jobs.state() || !hasManyCases(request.path)) return jobs.ask("cases", "describeCases", request);
    return (await jobs.run("describeCases", request, "cases"))?.result;
  }
  async function tune(request: RequestOf<"findBestWeights">) {
    const done = await jobs.run("findBestWeights", request, "cases");
    if (done?.result.weights) chooseCaseWeights(request.path, done.result.weights);
    return done?.result;
  }
  const ask = asking(jobs, "cases");
  const someWeights = z.partialRecord(z.enum(PARTS), fraction);
  return new Hono<InProject>()
    .get("/", ...withQuery(whichFinder, describe))
    .get("/companions", ...withQuery(whichFinder, asking(jobs, "measure")("previewCompanions")))
    .post("/consult", ...withBody(consultation, ask("consultCases")))
    .post("/compare", ...withBody(whichFinder.extend({ a: ref.or(probe), b: ref }), ask("compareCases")))
    .post("/find", ...withBody(whichFinder.extend({ name: z.string().trim() }), ask("lookUpCases")))
    .post("/weights", ...withBody(someWeights, ({ path, ...chosen }) => chooseCaseWeights(path, chosen)))
    .post("/tune", ...withBody(whichFinder.extend({ weights }), tune))
    .post("/retain", ...withBody(kept, ({ path, ...retained }) => retainCase(path, retained)))
    .post("/person", ...withBody(person, describePerson))
    .post("/delete", ...withBody(deletion, (request) => jobs.ask("cases", "deleteCases", request)));
}
