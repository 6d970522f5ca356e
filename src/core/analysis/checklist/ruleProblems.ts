import { isStrict } from "../../../walk/rules.ts";
import type { CatalogOffer } from "../../shop/facets.ts";
import type { BundledFinder } from "../../publish/toBundle.ts";
import { type RuleEvaluator, ruleEvaluator } from "../../publish/rules/matching.ts";
import { locate } from "../../publish/rules/placeText.ts";
import type { Rule } from "../../finder/rule.ts";
import { offersBeforeRules } from "../../publish/rules/ruledOut.ts";
import { sentenceWriter } from "../../publish/rules/sentence.ts";
import { triggerOf } from "../../publish/rules/withRules.ts";
import { capitalised, listed } from "../../lib/text.ts";
import { clashFinder, type RuleProblem } from "./clashes.ts";
import { stepRoute, type FindingEntry, finding, type Finding, titled } from "./finding.ts";
import type { Reachable } from "./reachable.ts";

/** Each rule is named once, for the worst that is wrong with it. */
export function ruleProblems(finder: BundledFinder, reachable: Reachable): Finding[] {
  const { fit, curation, storefront } = finder;
  if (curation.rules.length === 0) return [];
  const evaluator = ruleEvaluator(storefront);
  const sentenceOf = sentenceWriter(storefront, evaluator.fields);
  const onSale = offersBeforeRules(storefront);
  const clashOf = clashFinder(finder, reachable, sentenceOf);

  const found = curation.rules.flatMap((rule) => {
    const place = locate(finder, rule.place);
    const matched = onSale.filter(evaluator.matcher(rule));
    const problem =
      (place ? undefined : lostPlace(finder, rule)) ??
      unjudged(rule, evaluator) ??
      unmatched(rule, matched, onSale) ??
      clashOf(rule, matched) ??
      partlyGone(finder, rule, evaluator, onSale);
    const route = stepRoute(place?.step ?? fit.steps[0].id, "rules");
    if (!problem) return [];
    const { kind, why } = problem;
    const alone = `${capitalised(why)}.`;
    return { kind, text: `“${sentenceOf(rule)}”: ${why}.`, route, rule: { ids: [rule.id], why: alone } };
  });
  const of = (wanted: RuleProblem["kind"]): FindingEntry[] =>
    found.flatMap(({ kind, ...entry }) => (kind === wanted ? entry : []));
  return [
    ...finding(
      "fault",
      titled("rule cannot hold", "rules cannot hold"),
      "Change each rule, or delete it.",
      of("broken"),
    ),
    ...finding(
      "warning",
      titled("rule is overruled by another", "rules are overruled by others"),
      "“Only show” and “Never show” always have their way. Change one of the two rules.",
      of("clashing"),
    ),
    ...finding(
      "warning",
      titled("rule points at nothing", "rules point at nothing"),
      "They are kept, and work again when what they name comes back.",
      of("idle"),
    ),
    ...finding(
      "hint",
      titled("rule is asleep", "rules are asleep"),
      "They hold again when you restore what you pruned, or switch it on.",
      of("asleep"),
    ),
  ];
}

function lostPlace({ whole, curation }: BundledFinder, rule: Rule): RuleProblem {
  const { place } = rule;
  const isOff =
    typeof place === "object" &&
    "answer" in place &&
    (curation.removed?.some(({ question, uses }) => question === place.question && uses.length > 0) ||
      curation.offAnswers?.some(({ question, answer }) => question === place.question && answer.id === place.answer));
  if (isOff) return { kind: "asleep", why: "its answer is switched off" };
  const what = typeof rule.place === "object" && "step" in rule.place ? "step" : "answer";
  if (whole && triggerOf(whole, rule.place)) return { kind: "asleep", why: `you have pruned its ${what}` };
  return { kind: isStrict(rule) ? "broken" : "idle", why: `its ${what} is no longer in the finder` };
}

function unjudged(rule: Rule, { canJudge, fields }: RuleEvaluator): RuleProblem | undefined {
  const lost = rule.conditions.flatMap((condition) =>
    "field" in condition && !canJudge(condition) ? (fields.get(condition.field)?.name ?? condition.field) : [],
  );
  if (lost.length === 0) return undefined;
  const why = `your products no longer state ${listed(lost, "or")} in a way that it can judge`;
  return isStrict(rule)
    ? { kind: "broken", why: `${why}, so it hides every product that it might be about` }
    : { kind: "idle", why };
}

function unmatched({ action }: Rule, matched: CatalogOffer[], onSale: CatalogOffer[]): RuleProblem | undefined {
  if (action === "exclude" && matched.length === onSale.length)
    return { kind: "broken", why: "that is everything on sale" };
  if (matched.length > 0) return undefined;
  return action === "require"
    ? { kind: "broken", why: "nothing on sale matches, so nothing can be shown there" }
    : { kind: "idle", why: "nothing on sale matches" };
}

/** Some of what it names is gone, though the rest still works. */
function partlyGone(
  { storefront }: BundledFinder,
  rule: Rule,
  evaluator: RuleEvaluator,
  onSale: CatalogOffer[],
): RuleProblem | undefined {
  const gone = rule.conditions.flatMap((condition) => {
    if ("values" in condition) {
      const { field, values } = condition;
      const isStated = (value: string) =>
        onSale.some(evaluator.matcher({ ...rule, conditions: [{ field, values: [value] }] }));
      return values.length > 1 ? values.filter((value) => !isStated(value)) : [];
    }
    if (!("products" in condition)) return [];
    const sold = new Set(onSale.map(({ product }) => storefront.products[product].id));
    return condition.products.flatMap((id) => {
      const product = sold.has(id) ? undefined : storefront.products.find((other) => other.id === id);
      // It does not matter that an excluded or buried product has sold out.
      const harmless = product && product.status !== "gone" && ["exclude", "bury"].includes(rule.action);
      return sold.has(id) || harmless ? [] : (product?.name ?? id);
    });
  });
  return gone.length > 0
    ? { kind: "idle", why: `${listed(gone)} ${gone.length > 1 ? "are" : "is"} not on sale` }
    : undefined;
}
