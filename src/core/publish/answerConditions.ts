import type { AnswerCondition } from "../finder/corrections.ts";
import { lazily } from "../lib/memo.ts";
import type { Catalog } from "../shop/shop.ts";
import { ruleEvaluator } from "./rules/matching.ts";

/**
 * Finds the condition on an answer that decides a product; one against it goes first. Under a must-have, one variant is
 * enough to fail and all must suit. Otherwise it is the other way round.
 */
export function conditionJudge(catalog: Catalog) {
  const evaluator = lazily(() => ruleEvaluator(catalog));
  return (conditions: AnswerCondition[], must = false) => {
    const tests = conditions
      .toSorted((a, b) => Number(a.suits) - Number(b.suits))
      .map((own) => {
        // As an exclude, a condition on a column that is gone fails every product, which is the safe side.
        const action = must && !own.suits ? "exclude" : "require";
        return { own, meets: evaluator().matcher({ action, conditions: [own.condition] }) };
      });
    return (product: number): AnswerCondition | undefined =>
      tests.find(({ own, meets }) =>
        catalog.products[product].variants[own.suits === must ? "every" : "some"]((variant) =>
          meets({ product, variant }),
        ),
      )?.own;
  };
}
