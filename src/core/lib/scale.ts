import { formatAmount, type Unit } from "../../walk/amount.ts";

/** Lowest first. */
export type Amounts = readonly { amount: number; count: number }[];

/** How a column's numbers are said. */
export type Scale = { unit: Unit; whole: boolean; years: boolean };

export function scaleOf(amounts: Amounts, unit: Unit): Scale {
  const whole = amounts.every(({ amount }) => Number.isInteger(amount));
  const years = whole && !unit.before && !unit.after && amounts.every(({ amount }) => amount >= 1900 && amount <= 2100);
  return { unit, whole, years };
}

export function rangeLabel(from: number | undefined, below: number | undefined, scale: Scale): string {
  const { unit, whole, years } = scale;
  if (below === undefined)
    return from === undefined ? "Any" : `${amountLabel(from, scale)} or ${years ? "later" : "more"}`;
  if (from === undefined) return `${years ? "Before" : "Under"} ${amountLabel(below, scale)}`;
  if (whole && below - from === 1) return amountLabel(from, scale);
  const low = amountLabel(from, { ...scale, unit: { ...unit, after: "" } });
  return `${low} to ${whole ? amountLabel(below - 1, scale) : `under ${amountLabel(below, scale)}`}`;
}

export function amountLabel(amount: number, { unit, years }: Scale): string {
  return formatAmount(amount, unit, { useGrouping: !years, maximumFractionDigits: 10 });
}
