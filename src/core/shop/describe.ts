import { formatAmount, NO_UNIT } from "../../walk/amount.ts";
import { amountsOf, type Attribute, type AttributeType, filledCells, levelsOf, rowsIn, unitOf } from "./attribute.ts";
import { takeRows } from "./column.ts";

export const TYPE_NAMES: Record<AttributeType, string> = {
  "yes-no": "Yes or no",
  number: "Number",
  category: "Category",
  list: "List",
  text: "Free text",
  empty: "Empty",
};

export type AttributeSummary = { name: string; type: AttributeType; filled: number; values: string };

/** A value, or a range of numbers, and how many rows have it. */
export type ValueCount = { label: string; count: number };

const EXAMPLES = 4;
const RANGES = 10;

/** The attribute as these rows have it. It is empty if none of them has a value that can be used. */
export function within(attribute: Attribute, rows: Int32Array): Attribute {
  const taken = takeRows(attribute, rows);
  const usable = taken.type === "number" ? amountsOf(taken) : filledCells(taken);
  return usable.length > 0 ? taken : { ...taken, type: "empty" };
}

/** `filled` is the share of `rows` with a value that can be used. */
export function describeAttribute(attribute: Attribute, rows: number): AttributeSummary {
  const { name, type } = attribute;
  const filled = rowsIn(type === "number" ? amountsOf(attribute) : filledCells(attribute));
  return { name, type, filled: filled / rows, values: valuesOf(attribute) };
}

/** Values commonest first; numbers lowest first, in even ranges where there are many. */
export function spreadOf(attribute: Attribute): ValueCount[] {
  if (attribute.type === "text" || attribute.type === "empty") return [];
  if (attribute.type !== "number") return levelsOf(attribute).map(({ label, count }) => ({ label, count }));
  const amounts = amountsOf(attribute);
  const lowest = amounts[0].amount;
  const width = (amounts[amounts.length - 1].amount - lowest) / RANGES;
  const ranges = Map.groupBy(amounts, ({ amount }, index) =>
    amounts.length > RANGES ? Math.min(RANGES - 1, Math.floor((amount - lowest) / width)) : index,
  );
  const span = spanWriter(attribute);
  return [...ranges.values()].map((some) => ({ label: span(some), count: rowsIn(some) }));
}

function valuesOf(attribute: Attribute): string {
  if (attribute.type === "empty") return "Not used for learning";
  if (attribute.type === "text") return "Too varied to be asked about";
  if (attribute.type === "number") return spanWriter(attribute)(amountsOf(attribute));
  const labels = levelsOf(attribute).map(({ label }) => label);
  const more = labels.length - EXAMPLES;
  return more > 1 ? `${labels.slice(0, EXAMPLES).join(", ")} and ${more} more` : labels.join(", ");
}

function spanWriter(attribute: Attribute): (amounts: { amount: number }[]) => string {
  const unit = unitOf(attribute) ?? NO_UNIT;
  return (amounts) =>
    [...new Set([amounts[0].amount, amounts[amounts.length - 1].amount])]
      .map((amount) => formatAmount(amount, unit, { useGrouping: unit === NO_UNIT ? "min2" : true }))
      .join(" to ");
}
