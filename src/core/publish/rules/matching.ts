import { readAmount, readNumber } from "../../shop/cells.ts";
import type { Catalog } from "../../shop/shop.ts";
import type { CatalogOffer } from "../../shop/facets.ts";
import { memoised } from "../../lib/memo.ts";
import { keyOf } from "../../lib/text.ts";
import { type ProductField, productFields, allOffers } from "../../shop/fields.ts";
import type { Condition, Rule } from "../../finder/rule.ts";

type Test = (offer: CatalogOffer) => boolean;

export type RuleEvaluator = ReturnType<typeof ruleEvaluator>;

/** Evaluates rules' conditions on one catalog. */
export function ruleEvaluator(catalog: Catalog) {
  const { products } = catalog;
  const fields = productFields(catalog);

  /** None if the catalog no longer says what the condition asks. */
  function testOf(condition: Condition): Test | undefined {
    if ("products" in condition) {
      const ids = new Set(condition.products);
      return ({ product }) => ids.has(products[product].id);
    }
    const field = fields.get(condition.field);
    if (!field) return undefined;
    if ("values" in condition) {
      const wanted = new Set(condition.values.flatMap(field.itemsIn).map(keyOf));
      return byCell(field, (cell) => field.itemsIn(cell).some((item) => wanted.has(keyOf(item))));
    }
    const isNumber = byCell(field, (cell) => readAmount(cell) !== undefined);
    if (!allOffers(catalog).some(isNumber)) return undefined;
    const { from = -Infinity, below = Infinity } = condition;
    return byCell(field, (cell) => {
      const amount = readNumber(cell) ?? NaN;
      return amount >= from && amount < below;
    });
  }

  return {
    fields,
    canJudge: (condition: Condition) => testOf(condition) !== undefined,
    /** What cannot be judged errs towards showing less: nothing meets such a require, and everything such an exclude. */
    matcher({ action, conditions }: Pick<Rule, "action" | "conditions">): Test {
      const tests = conditions.map((condition) => testOf(condition) ?? (() => action === "exclude"));
      return (offer) => tests.every((test) => test(offer));
    },
  };
}

function byCell(field: ProductField, fits: (cell: string) => boolean): Test {
  const verdictOn = memoised(fits);
  return (offer) => verdictOn(field.cellOf(offer));
}
