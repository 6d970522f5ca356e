import { lazily } from "../../lib/memo.ts";
import type { Bundle } from "../../../walk/bundle.ts";
import { allowedOffers, type BundleRule, isStrict, productsMoved } from "../../../walk/rules.ts";
import type { Position } from "../../../walk/walk.ts";
import type { BundledFinder } from "../toBundle.ts";
import type { Rule } from "../../finder/rule.ts";
import { sentenceWriter } from "./sentence.ts";
import { compileRules } from "./withRules.ts";

/** `rule` is its place among the bundle's rules. A strict rule `removes` every offer of the product, or `narrows` them. */
export type RuleEffect = { rule: number; does: "removes" | "narrows" | "pins" | "boosts" | "buries"; lift?: number };

/** What the rules in force do to one product. A pin or bury that a later one overrules is left out. */
export function ruleEffects(bundle: Bundle, position: Position, product: number): RuleEffect[] {
  const isOwn = (offer: number) => bundle.offers[offer].product === product;
  const all = allowedOffers(bundle, []).filter(isOwn);
  const fitting = position.offers.filter(isOwn);
  const effectOf = (rule: BundleRule): RuleEffect["does"] | undefined => {
    if (isStrict(rule)) {
      const left = allowedOffers(bundle, [rule], all).length;
      return left === all.length ? undefined : left > 0 ? "narrows" : "removes";
    }
    if (productsMoved(bundle, fitting, rule).length === 0) return undefined;
    return rule.action === "boost" ? "boosts" : rule.action === "pin" ? "pins" : "buries";
  };
  const effects = position.rules.flatMap((rule) => {
    const does = effectOf(rule);
    return does ? [{ rule: bundle.rules?.indexOf(rule) ?? -1, does, lift: rule.lift }] : [];
  });
  const placing = effects.filter(({ does }) => does === "pins" || does === "buries").slice(0, -1);
  return effects.filter((effect) => !placing.includes(effect));
}

/** For each of the bundle's rules: the merchandiser's rule that it comes from, and its sentence. */
export function ruleOrigins(finder: BundledFinder): { rule?: Rule; sentence: string }[] {
  const { rules = [], questions } = finder.bundle;
  const compiled = compileRules(finder);
  const sentenceOf = lazily(() => sentenceWriter(finder.storefront));
  return rules.map(({ answers: [[question, answer]] = [[0, 0]] }, place) => {
    const rule = compiled.at(place)?.rule;
    if (rule) return { rule, sentence: sentenceOf()(rule) };
    return { sentence: `Only show what is known to suit the must-have “${questions[question].answers[answer].label}”` };
  });
}
