import { NO_UNIT, type Unit } from "../../walk/amount.ts";
import { amountsOf, type Attribute, itemsIn, levelsOf, rowsIn, unitOf } from "../shop/attribute.ts";
import { readNumber } from "../shop/cells.ts";
import { sum } from "../lib/numbers.ts";
import { byText, keyOf } from "../lib/text.ts";

/** Something that cases state: of a product, as a general wish, or of the shopper. */
export type Feature = {
  id: string;
  name: string;
  about: "product" | "wish" | "shopper";
  /** For a number: its standard deviation, how it is said, and how many decimals it has. */
  scale?: { deviation: number; unit: Unit; decimals: number };
  /** For a symbol: what it can be, commonest first. */
  levels: { key: string; label: string }[];
  /** For a match: the question that it answers. Only a must-have hides the products that lack it. */
  answers?: { question: string; must: boolean };
};

/** The one level of a feature that is wished for or not. */
export const YES_VALUE = { key: "yes", label: "Yes" };

/** A number, the sorted keys of one or more symbols, or `null` where it is missing. */
export type Value = number | string[] | null;

export function featureOf(attribute: Attribute, id: string, about: Feature["about"], unit?: Unit): Feature {
  const named = { id, name: attribute.name.replaceAll("_", " "), about };
  if (attribute.type !== "number")
    return { ...named, levels: levelsOf(attribute).map(({ key, label }) => ({ key, label })) };
  const amounts = amountsOf(attribute);
  const decimals = [0, 2].find((places) => amounts.every(({ amount }) => Number(amount.toFixed(places)) === amount));
  const scale = {
    deviation: deviationOf(amounts),
    unit: unit ?? unitOf(attribute) ?? NO_UNIT,
    decimals: decimals ?? 6,
  };
  return { ...named, levels: [], scale };
}

export function valueOf(cell: string, { type }: Pick<Attribute, "type">): Value {
  if (type === "number") return readNumber(cell) ?? null;
  const keys = [...new Set(itemsIn(cell, type).map(keyOf))].toSorted(byText);
  return keys.length > 0 ? keys : null;
}

/**
 * Equation 3 of Arslan, Ricci, Mirzadeh and Venturini, "A dynamic approach to feature weighting" (2002). It leaves
 * three things open. A value that one side lacks is 1 away, and one that both lack is 0 away. Numbers that never
 * deviate are compared as symbols. Lists are as far apart as the share of their items that only one of them has.
 */
export function valueDistance(a: Value, b: Value, deviation = 0): number {
  if (a === b) return 0;
  if (typeof a === "number" && typeof b === "number") return deviation > 0 ? Math.abs(a - b) / (4 * deviation) : 1;
  if (!Array.isArray(a) || !Array.isArray(b)) return 1;
  let shared = 0;
  for (const key of a) if (b.includes(key)) shared++;
  return 1 - shared / (a.length + b.length - shared);
}

const GRAIN = 2 ** 20;

/** From 0 to 1, in steps so coarse that sums are exact: the order in which they are added can never break a tie. */
export function closeness(apart: number): number {
  return Math.round(GRAIN * Math.max(0, 1 - apart)) / GRAIN;
}

function deviationOf(amounts: ReturnType<typeof amountsOf>): number {
  if (amounts.length < 2) return 0;
  const mean = sum(amounts.map(({ amount, count }) => amount * count)) / rowsIn(amounts);
  return Math.sqrt(sum(amounts.map(({ amount, count }) => count * (amount - mean) ** 2)) / rowsIn(amounts));
}
