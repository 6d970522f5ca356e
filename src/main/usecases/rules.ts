import { randomUUID } from "node:crypto";
import { InputError } from "../../core/lib/inputError.ts";
import { idsOf } from "../../core/questions/question.ts";
import { ruleOrigins } from "../../core/publish/rules/effects.ts";
import { productFields } from "../../core/shop/fields.ts";
import { locate } from "../../core/publish/rules/placeText.ts";
import { MAX_RULES, type Rule, type RulePlace } from "../../core/finder/rule.ts";
import { sentenceWriter } from "../../core/publish/rules/sentence.ts";
import { triggerOf } from "../../core/publish/rules/withRules.ts";
import { found, without, withSaved } from "./byId.ts";
import { curate, type FinderRequest, type OpenFinder, openFinder } from "./finder.ts";
import { checkUnchanged } from "./unchanged.ts";
import { checklistOf } from "../../core/analysis/checklist/checklist.ts";
import { fieldChoices, searchOnSale, statedValues } from "../../core/publish/rules/choices.ts";
import { productCards } from "../../core/shop/product.ts";
import { tryRule } from "../../core/analysis/checklist/tryRule.ts";

/** The rules in order, each with its sentence and where it holds today. `origins` follow the bundle's rules. */
export function listRules(request: FinderRequest) {
  const finder = openFinder(request);
  const { fit, curation, storefront } = finder;
  const sentenceOf = curation.rules.length > 0 ? sentenceWriter(storefront, productFields(storefront)) : () => "";
  return {
    rules: curation.rules.map((rule) => ({
      rule,
      sentence: sentenceOf(rule),
      trigger: triggerOf(fit, rule.place),
      where: locate(finder, rule.place),
    })),
    origins: ruleOrigins(finder).map(({ rule, sentence }) => ({ id: rule?.id, sentence })),
  };
}

/** Without an id it is a new rule. Without a place it stays where it was, even if that is gone. */
export type RuleDraft = Pick<Rule, "action" | "strength" | "conditions"> & { id?: string; place?: RulePlace };

export function saveRule(request: FinderRequest, { id, place, ...saying }: RuleDraft, was?: unknown): void {
  const placed = place && placeIn(openFinder(request), place);
  curate(request, id ? "Change a rule" : "Add a rule", ({ rules }) => {
    const old = id === undefined ? undefined : found(rules, id, "rule");
    checkUnchanged("this rule", was, old);
    const at = placed ?? old;
    if (!at) throw new InputError("Say where the rule holds.");
    if (!old && rules.length >= MAX_RULES) throw new InputError(`A finder can have ${MAX_RULES} rules at most.`);
    return { rules: withSaved(rules, { id: id ?? randomUUID(), place: at.place, placeText: at.placeText, ...saying }) };
  });
}

export function deleteRule(request: FinderRequest, id: string): void {
  curate(request, "Delete a rule", ({ rules }) => ({ rules: without(rules, id, "rule") }));
}

export function previewRule(request: FinderRequest & { saying: RuleDraft; place: RulePlace }) {
  return tryRule(openFinder(request), request.saying, request.place);
}

export function ruleFields(request: FinderRequest) {
  return fieldChoices(openFinder(request).storefront);
}

export function fieldValues(request: FinderRequest & { field: string }) {
  return statedValues(openFinder(request).storefront, request.field);
}

export function ruleProducts({ search, chosen, ...request }: FinderRequest & { search: string; chosen: string[] }) {
  const catalog = openFinder(request).storefront;
  return { found: searchOnSale(catalog, search), chosen: productCards(catalog, chosen), currency: catalog.currency };
}

export function finderChecklist(request: FinderRequest) {
  return checklistOf(openFinder(request));
}

function placeIn(finder: OpenFinder, place: RulePlace): Pick<Rule, "place" | "placeText"> {
  const placeText = locate(finder, place)?.text;
  if (!placeText) throw new InputError("That step or answer is no longer in the finder.");
  if (place === "finder" || "step" in place) return { place, placeText };
  const answer = finder.fit.questions
    .flatMap(({ id, answers }) => (id === place.question ? answers : []))
    .find(({ id }) => id === place.answer);
  return { place: { ...place, parts: answer?.parts?.flatMap(idsOf) }, placeText };
}
