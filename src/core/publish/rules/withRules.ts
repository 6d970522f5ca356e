import { type Bundle, SCORE_PER_NAT, screensOf } from "../../../walk/bundle.ts";
import { type BundleRule, type OfferSet } from "../../../walk/rules.ts";
import { facetsOf, offersOf } from "../../shop/facets.ts";
import type { Fit } from "../../finder/fit.ts";
import type { BundleSources } from "../toBundle.ts";
import { answersMeant } from "./answerRefs.ts";
import { lazily } from "../../lib/memo.ts";
import { range } from "../../lib/numbers.ts";
import { ruleEvaluator } from "./matching.ts";
import { allowedByOtherParts } from "./mergedAnswers.ts";
import { type Rule, type RulePlace, STRENGTHS } from "../../finder/rule.ts";

export type CompiledRule = { rule: Rule; compiled: BundleRule };

/** The merchandiser's rules go before those of the must-haves, so a rule's place is the same as in `compileRules`. */
export function withRules(bundle: Bundle, sources: BundleSources): Bundle {
  const rules = compileRules(sources).map(({ compiled }) => compiled);
  return rules.length > 0 ? { ...bundle, rules: [...rules, ...(bundle.rules ?? [])] } : bundle;
}

/** The bundle's rules, in its order, each with the merchandiser's rule that it comes from. Those that do nothing are left out. */
export function compileRules({ fit, curation, storefront }: BundleSources): CompiledRule[] {
  if (curation.rules.length === 0) return [];
  const offers = offersOf(storefront);
  const evaluator = ruleEvaluator(storefront);
  const sources = { rules: curation.rules, evaluator, offers, facets: lazily(() => facetsOf(storefront, offers)) };
  const all = curation.rules.flatMap((rule) => {
    const { action, strength = "clear" } = rule;
    const trigger = triggerOf(fit, rule.place);
    if (!trigger) return [];
    const matches = evaluator.matcher(rule);
    const matched = offers.flatMap((offer, index) => (matches(offer) ? index : []));
    // Products pinned by name come in the order given, so each is a rule of its own.
    const named = action === "pin" ? rule.conditions.find((condition) => "products" in condition) : undefined;
    const byId = named && Map.groupBy(matched, (offer) => storefront.products[offers[offer].product].id);
    const lift = action === "boost" ? Math.round(STRENGTHS[strength] * SCORE_PER_NAT) : undefined;
    const merged = (trigger.answers ?? []).flatMap((pair) => {
      const isSpared = allowedByOtherParts(sources, rule, fit.questions[pair[0]], pair[1]);
      if (!isSpared) return [];
      const set =
        action === "require"
          ? range(offers.length).filter((at) => isSpared(at) || matches(offers[at]))
          : matched.filter((at) => !isSpared(at));
      return { when: { answers: [pair] }, set };
    });
    const answers = trigger.answers?.filter((pair) => !merged.some(({ when }) => when.answers[0] === pair));
    const sets = answers?.length === 0 ? [] : (named?.products.map((id) => byId?.get(id) ?? []) ?? [matched]);
    return [...sets.map((set) => ({ when: answers ? { answers } : trigger, set })), ...merged]
      .filter(({ set }) => set.length !== (action === "require" ? offers.length : 0))
      .map(({ when, set }) => ({ rule, compiled: { action, lift, ...when, ...offerSet(set) } }));
  });
  // In the walk a later rule wins: the first step's over the finder's, a pin over a bury, the first pin over the second.
  const order = ({ rule }: CompiledRule) => 2 * Number(rule.place !== "finder") + Number(rule.action === "pin");
  return all.toReversed().toSorted((a, b) => order(a) - order(b));
}

/** What brings a rule into force; nothing, if its place is gone. */
export function triggerOf(fit: Fit, place: RulePlace): Pick<BundleRule, "step" | "answers"> | undefined {
  if (place === "finder") return { step: 0 };
  if ("step" in place) {
    const step = fit.steps.findIndex(({ id }) => id === place.step);
    return step < 0 ? undefined : { step };
  }
  const screens = fit.steps.flatMap(screensOf);
  const answers = answersMeant(fit.questions, place).filter(([question, answer]) =>
    screens.some((screen) => screen.question === question && screen.answers.includes(answer)),
  );
  return answers.length > 0 ? { answers } : undefined;
}

/** `offers` are in order. */
export function offerSet(offers: number[]): OfferSet {
  const from = offers.at(0) ?? 0;
  const letters = new Uint8Array(offers.length > 0 ? ((offers[offers.length - 1] - from) >> 2) + 1 : 0).fill(64);
  for (const offer of offers) letters[(offer - from) >> 2] |= 1 << ((offer - from) & 3);
  return { from, bits: Array.from(letters, (letter) => String.fromCharCode(letter)).join("") };
}
