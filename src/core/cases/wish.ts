import { formatAmount, NO_UNIT, signOf } from "../../walk/amount.ts";
import { capitalised } from "../lib/text.ts";
import { closeness, valueDistance, type Feature, type Value, YES_VALUE } from "./feature.ts";
import { middleOf, type Wish } from "../shop/wish.ts";

export function wishFor(feature: string, value: Value): Wish | undefined {
  if (value === null) return undefined;
  return typeof value === "number" ? { feature, from: value, to: value } : { feature, values: value };
}

export function isBackwards({ from = -Infinity, to = Infinity }: Wish): boolean {
  return from > to;
}

/** How far a value is from meeting a wish, as in equation 3; 0 if it meets it. */
export function shortfall({ values, from = -Infinity, to = Infinity }: Wish, value: Value, deviation?: number): number {
  if (typeof value === "number" && !values) return valueDistance(value, Math.min(to, Math.max(from, value)), deviation);
  return Array.isArray(value) && values?.some((key) => value.includes(key)) ? 0 : 1;
}

/** Symbols agree as in equation 3, a single number by how near it is to the range, and ranges by their middles. */
export function wishSimilarity(wish: Wish, other: Wish, deviation?: number): number {
  if (wish.feature !== other.feature) return 0;
  if (other.values) return closeness(valueDistance(wish.values ?? null, other.values));
  if (other.from === other.to) return closeness(shortfall(wish, middleOf(other), deviation));
  return closeness(valueDistance(middleOf(wish), middleOf(other), deviation));
}

export function amountText(amount: number, feature: Feature | undefined): string {
  const unit = feature?.scale?.unit ?? NO_UNIT;
  // A bare number of four digits may be a year.
  return formatAmount(amount, unit, { useGrouping: signOf(unit) ? true : "min2" });
}

export function valueText(value: Value, feature: Feature | undefined, joint = ", "): string {
  if (typeof value === "number") return amountText(value, feature);
  return (value ?? []).map((key) => feature?.levels.find((level) => level.key === key)?.label ?? key).join(joint);
}

/** "Red or Blue", "up to $900". */
export function wishText({ values, from, to }: Wish, feature: Feature | undefined): string {
  if (values) return valueText(values, feature, feature?.about === "product" ? " or " : ", ");
  const [low, high] = [from, to].map((limit) => valueText(limit ?? null, feature));
  if (from === to) return low;
  if (from === undefined) return `up to ${high}`;
  return to === undefined ? `${low} or more` : `${low} to ${high}`;
}

/** A tag or a match is wished for or not, so its name says it all. */
export function isTag({ about, levels, answers }: Feature): boolean {
  return (about === "wish" || answers !== undefined) && levels.length === 1 && levels[0].key === YES_VALUE.key;
}

/** "Colour: Red or Blue". */
export function statementText(wish: Wish, feature: Feature | undefined): string {
  const name = capitalised(feature?.name ?? wish.feature);
  return feature && isTag(feature) ? name : `${name}${name.endsWith("?") ? "" : ":"} ${wishText(wish, feature)}`;
}
