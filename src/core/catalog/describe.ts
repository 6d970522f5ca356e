import { formatAmount, NO_UNIT } from "../../walk/amount.ts";
import { sum } from "../numbers.ts";
import { amountsOf, type Attribute, type AttributeType, filledCells, levelsOf, unitOf } from "./attribute.ts";

export const TYPE_NAMES: Record<AttributeType, string> = {
  "yes-no": "Yes or no",
  number: "Number",
  category: "Category",
  list: "List",
  text: "Free text",
  empty: "Empty",
};

export type AttributeSummary = { name: string; type: AttributeType; filled: number; values: string };

const EXAMPLES = 4;

/** `filled` is the share of `rows` with a value that can be used. */
export function describeAttribute(attribute: Attribute, rows: number): AttributeSummary {
  const { name, type } = attribute;
  const filled = sum((type === "number" ? amountsOf(attribute) : filledCells(attribute)).map(({ count }) => count));
  return { name, type, filled: filled / rows, values: valuesOf(attribute) };
}

function valuesOf(attribute: Attribute): string {
  if (attribute.type === "text" || attribute.type === "empty") return "Not used for learning";
  if (attribute.type === "number") {
    const amounts = amountsOf(attribute);
    const unit = unitOf(attribute) ?? NO_UNIT;
    const ends = [amounts[0].amount, amounts[amounts.length - 1].amount];
    return ends
      .map((amount) => formatAmount(amount, unit, { useGrouping: unit === NO_UNIT ? "min2" : true }))
      .join(" to ");
  }
  const labels = levelsOf(attribute).map(({ label }) => label);
  const more = labels.length - EXAMPLES;
  return more > 1 ? `${labels.slice(0, EXAMPLES).join(", ")} and ${more} more` : labels.join(", ");
}
