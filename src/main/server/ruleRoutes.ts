import { Hono } from "hono";
import { z } from "zod";
import { checklistOf } from "../../core/analysis/checklist/checklist.ts";
import { fieldChoices, searchOnSale, statedValues } from "../../core/publish/rules/choices.ts";
import { faultOf, MAX_CONDITIONS, MAX_LISTED, MAX_PINNED, MAX_TOP } from "../../core/finder/rule.ts";
import { tryRule } from "../../core/analysis/checklist/tryRule.ts";
import { MAX_WORDING } from "../../core/finder/wording.ts";
import { openFinder } from "../usecases/finder.ts";
import { deletePersona, draftPersona, listPersonas, savePersona } from "../usecases/personas.ts";
import { deleteRule, listRules, saveRule } from "../usecases/rules.ts";
import type { InProject } from "./appRoutes.ts";
import { aName, asShown, bodyOf, queryOf, replies, valid, whichFinder } from "./valid.ts";
import { productCards } from "../../core/shop/product.ts";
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

export function ruleRoutes() {
  return new Hono<InProject>()
    .get("/", valid("query", whichFinder), (c) => c.json(listRules(queryOf(c))))
    .post("/save", valid("json", whichFinder.extend({ rule, ...asShown })), (c) => {
      const request = bodyOf(c);
      saveRule(request, request.rule, request.was);
      return c.json(null);
    })
    .post("/delete", valid("json", whichFinder.extend({ id })), (c) => {
      deleteRule(bodyOf(c), c.req.valid("json").id);
      return c.json(null);
    })
    .post("/try", valid("json", whichFinder.extend({ saying, place })), (c) => {
      const request = bodyOf(c);
      return c.json(tryRule(openFinder(request), request.saying, request.place));
    })
    .get("/fields", valid("query", whichFinder), (c) => c.json(fieldChoices(openFinder(queryOf(c)).storefront)))
    .get("/values", valid("query", whichFinder.extend({ field: id })), (c) =>
      c.json(statedValues(openFinder(queryOf(c)).storefront, c.req.valid("query").field)),
    )
    .post("/products", valid("json", whichFinder.extend({ search: z.string().max(MAX_WORDING), chosen: ids })), (c) => {
      const { search, chosen } = c.req.valid("json");
      const catalog = openFinder(bodyOf(c)).storefront;
      return c.json({
        found: searchOnSale(catalog, search),
        chosen: productCards(catalog, chosen),
        currency: catalog.currency,
      });
    })
    .get("/personas", valid("query", whichFinder), (c) => c.json(listPersonas(queryOf(c))))
    .post("/personas/draft", valid("json", whichFinder.extend({ replies })), (c) =>
      c.json(draftPersona(bodyOf(c), c.req.valid("json").replies)),
    )
    .post("/personas/save", valid("json", whichFinder.extend({ persona, ...asShown })), (c) => {
      const request = bodyOf(c);
      savePersona(request, request.persona, request.was);
      return c.json(null);
    })
    .post("/personas/delete", valid("json", whichFinder.extend({ id })), (c) => {
      deletePersona(bodyOf(c), c.req.valid("json").id);
      return c.json(null);
    })
    .get("/checklist", valid("query", whichFinder), (c) => c.json(checklistOf(openFinder(queryOf(c)))));
}
