import { Hono } from "hono";
import { z } from "zod";
import { faultOf, MAX_CONDITIONS, MAX_LISTED, MAX_PINNED, MAX_TOP } from "../../core/finder/rule.ts";
import { MAX_WORDING } from "../../core/finder/wording.ts";
import { deletePersona, draftPersona, listPersonas, savePersona } from "../usecases/personas.ts";
import {
  deleteRule,
  fieldValues,
  finderChecklist,
  listRules,
  previewRule,
  ruleFields,
  ruleProducts,
  saveRule,
} from "../usecases/rules.ts";
import { aName, asShown, type InProject, replies, whichFinder, withBody, withQuery } from "./valid.ts";
import { ruleSchema } from "../../core/finder/schemas.ts";

const id = z.string().min(1).max(2000);
const ids = z
  .array(id)
  .max(MAX_LISTED)
  .transform((given) => [...new Set(given)]);

const condition = z
  .union([
    z.strictObject({ products: ids }),
    z.strictObject({ field: id, values: ids }),
    z.strictObject({ field: id, from: z.number().optional(), below: z.number().optional() }),
  ])
  .superRefine((given, context) => {
    const message = faultOf(given);
    if (message) context.addIssue({ code: "custom", message });
  });
const saying = ruleSchema.pick({ action: true, strength: true }).extend({
  conditions: z
    .array(condition)
    .min(1)
    .max(MAX_CONDITIONS)
    .refine((all) => all.filter((one) => "products" in one).length < 2, "Name a rule's products in one list."),
});
const { place } = ruleSchema.shape;
const rule = saying
  .extend({ id: id.optional(), place: place.optional() })
  .refine(
    ({ action, conditions }) =>
      action !== "pin" || conditions.every((one) => !("products" in one) || one.products.length <= MAX_PINNED),
    `One rule can show ${MAX_PINNED} named products first, at most.`,
  );
const persona = z.object({
  id: id.optional(),
  name: aName,
  replies: z.array(z.object({ question: id, chosen: ids, declined: ids, text: z.string().max(10_000) })).max(100),
  top: z.int().min(1).max(MAX_TOP),
  shows: ids,
  hides: ids,
});

const byId = whichFinder.extend({ id });
const ruleEdit = whichFinder.extend({ rule, ...asShown });
const personaEdit = whichFinder.extend({ persona, ...asShown });
const answered = whichFinder.extend({ replies });
const search = whichFinder.extend({ search: z.string().max(MAX_WORDING), chosen: ids });

export function ruleRoutes() {
  return new Hono<InProject>()
    .get("/", ...withQuery(whichFinder, listRules))
    .post("/save", ...withBody(ruleEdit, (given) => saveRule(given, given.rule, given.was)))
    .post("/delete", ...withBody(byId, (given) => deleteRule(given, given.id)))
    .post("/try", ...withBody(whichFinder.extend({ saying, place }), previewRule))
    .get("/fields", ...withQuery(whichFinder, ruleFields))
    .get("/values", ...withQuery(whichFinder.extend({ field: id }), fieldValues))
    .post("/products", ...withBody(search, ruleProducts))
    .get("/personas", ...withQuery(whichFinder, listPersonas))
    .post("/personas/draft", ...withBody(answered, (given) => draftPersona(given, given.replies)))
    .post("/personas/save", ...withBody(personaEdit, (given) => savePersona(given, given.persona, given.was)))
    .post("/personas/delete", ...withBody(byId, (given) => deletePersona(given, given.id)))
    .get("/checklist", ...withQuery(whichFinder, finderChecklist));
}
