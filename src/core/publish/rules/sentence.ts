import { formatAmount, NO_UNIT } from "../../../walk/amount.ts";
import type { Catalog } from "../../shop/shop.ts";
import { listed } from "../../lib/text.ts";
import { type ProductField, productFields } from "../../shop/fields.ts";
import type { Condition, Rule } from "../../finder/rule.ts";

const HOW_MUCH = { slight: "Slightly favour", clear: "Favour", strong: "Strongly favour" };

export type RuleContent = Pick<Rule, "action" | "strength" | "conditions">;

/** Writes rules as sentences: "Only show products where Brand is Burton and Price is under $100". */
export function sentenceWriter(catalog: Catalog, fields = productFields(catalog)): (rule: RuleContent) => string {
  const names = new Map(catalog.products.map(({ id, name }) => [id, name]));
  return ({ action, strength = "clear", conditions }) => {
    const named = conditions.flatMap((condition) => ("products" in condition ? condition.products : []));
    const clauses = conditions.flatMap((condition) => clauseOf(condition, fields));
    const subject =
      (named.length > 0 ? listed(named.map((id) => names.get(id) ?? id)) : "products") +
      (clauses.length > 0 ? ` where ${clauses.join(" and ")}` : "");
    return {
      require: `Only show ${subject}`,
      exclude: `Never show ${subject}`,
      pin: `Show first: ${subject}`,
      boost: `${HOW_MUCH[strength]} ${subject}`,
      bury: `Show last: ${subject}`,
    }[action];
  };
}

/** Only money is grouped, since a bare number may be a year. */
export function limitText(amount: number, unit = NO_UNIT): string {
  return formatAmount(amount, unit, { useGrouping: unit.before !== "", maximumFractionDigits: 10 });
}

export function clauseOf(condition: Condition, fields: Map<string, ProductField>): string[] {
  if ("products" in condition) return [];
  const { name = condition.field, unit } = fields.get(condition.field) ?? {};
  if ("values" in condition) return [`${name} is ${listed(condition.values, "or")}`];
  const say = (words: string, amount?: number) => (amount === undefined ? [] : `${words} ${limitText(amount, unit)}`);
  return [`${name} is ${[say("at least", condition.from), say("under", condition.below)].flat().join(" but ")}`];
}
