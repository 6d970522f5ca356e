import { Hono } from "hono";
import { z } from "zod";
import { discard, rename } from "../usecases/finder.ts";
import { aName, type InProject, whichFinder, withBody, withQuery } from "./valid.ts";
import type { Services } from "./appRoutes.ts";
import { describeFinder } from "../usecases/history.ts";
import { scopeSchema, settingsSchema } from "../../core/finder/schemas.ts";

const scope = scopeSchema.refine(({ values }) => values.length > 0, "Choose a part of the catalog.");
const training = settingsSchema.partial().extend({
  ...whichFinder.shape,
  covers: scope.or(z.literal("all")).optional(),
  regrow: z.boolean().optional(),
});

export function finderRoutes() {
  return new Hono<InProject>()
    .get("/", ...withQuery(whichFinder, describeFinder))
    .patch("/", ...withBody(whichFinder.extend({ name: aName }), (request) => rename(request, request.name)))
    .delete("/", ...withBody(whichFinder.required(), discard));
}

export function trainRoutes({ session }: Services) {
  const decision = z.object({ accepted: z.boolean() });
  return new Hono<InProject>()
    .post("/", ...withBody(training, (request) => session.train(request)))
    .get("/proposal", (c) => c.json(session.proposal(c.var.path)))
    .post("/proposal", ...withBody(decision, ({ path, accepted }) => session.decideProposal(path, accepted)));
}

export function qualityRoutes({ session }: Services) {
  return new Hono<InProject>()
    .get("/", ...withQuery(whichFinder, (request) => ({ evaluation: session.evaluation(request) })))
    .post("/", ...withBody(whichFinder, (request) => session.evaluate(request)));
}
