import { Hono } from "hono";
import { z } from "zod";
import { type Comparison, compareProposal } from "../usecases/history.ts";
import { accept, type Proposal } from "../usecases/train.ts";
import type { InProject, Services } from "./appRoutes.ts";
import { valid, whichFinder } from "./valid.ts";
import { scopeSchema, settingsSchema } from "../../core/finder/schemas.ts";

const scope = scopeSchema.refine(({ values }) => values.length > 0, "Choose a part of the catalog.");
const training = settingsSchema.partial().extend({
  ...whichFinder.shape,
  covers: scope.or(z.literal("all")).optional(),
  regrow: z.boolean().optional(),
});

/** A new finder is saved at once. A retraining waits, one for each project, for her yes or no. */
export function trainRoutes({ jobs }: Services) {
  const waiting = new Map<string, { proposal: Proposal; comparison: Comparison }>();
  return new Hono<InProject>()
    .post("/", valid("json", training), async (c) => {
      const { path } = c.var;
      const proposal = (await jobs.run("train", { path, ...c.req.valid("json") }))?.result;
      if (!proposal) return c.json(null);
      if (proposal.basis === undefined) accept(path, proposal);
      else waiting.set(path, { proposal, comparison: compareProposal(path, proposal) });
      return c.json({ name: proposal.name });
    })
    .get("/proposal", (c) => {
      const { proposal, comparison } = waiting.get(c.var.path) ?? {};
      if (!proposal || !comparison) return c.json(null);
      const { name, frozenBy, state } = proposal;
      return c.json({ name, frozenBy, settings: state.settings, scope: state.curation.scope, comparison });
    })
    .post("/proposal", valid("json", z.object({ accepted: z.boolean() })), (c) => {
      const proposal = waiting.get(c.var.path)?.proposal;
      if (proposal && c.req.valid("json").accepted) accept(c.var.path, proposal);
      waiting.delete(c.var.path);
      return c.json(null);
    });
}
