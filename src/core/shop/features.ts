import { formatAmount, NO_UNIT, type Unit } from "../../walk/amount.ts";
import { byText, keyOf } from "../lib/text.ts";
import { amountsOf, type Attribute, itemsIn, levelsOf, rowsIn, unitOf } from "./attribute.ts";
import { readNumber } from "./cells.ts";
import { columnOf } from "./column.ts";
import { priceOf } from "./product.ts";
import type { Catalog } from "./shop.ts";
import { rangeLabel, scaleOf } from "../lib/scale.ts";

/** Products as sparse rows of numbers: a product's entries run from `starts[product]` to `starts[product + 1]`. */
export type Features = {
  count: number;
  starts: Int32Array;
  indexes: Int32Array;
  values: Float64Array;
  /** One per feature, where they describe attributes. */
  names?: FeatureName[];
};

/**
 * An attribute and one of its values or bands, as shown on screen. With no `value`, it is how high the attribute's number is.
 * The constant term has no attribute: "".
 */
export type FeatureName = { attribute: string; value?: string };

type Entry = { feature: string; value: number; name: FeatureName };

/** Bounds the ridge's factorisation, which is cubic in it. */
const MAX_FEATURES = 256;
const BANDS = 4;
/** Large, so that the ridge's penalty hardly touches the constant term. */
const CONSTANT = 10;

export function productFeatures({ products, productAttributes, currency }: Catalog): Required<Features> {
  const price: Attribute = {
    ...columnOf(
      "",
      products.map((product) => String(priceOf(product) ?? "")),
    ),
    type: "number",
  };
  const attributes = [price, ...productAttributes].toSorted((a, b) => byText(keyOf(a.name), keyOf(b.name)));
  const entries = attributes.map((attribute) =>
    attribute === price ? numberEntries(price, "Price", currency) : entriesByValue(attribute),
  );

  const uses = new Map<string, number>();
  attributes.forEach(({ codes }, index) => {
    for (const code of codes)
      for (const { feature } of entries[index][code]) uses.set(feature, (uses.get(feature) ?? 0) + 1);
  });
  // What one product alone has says nothing about any other.
  const kept = [...uses].filter(([, used]) => used > 1).toSorted((a, b) => b[1] - a[1] || byText(a[0], b[0]));
  const indexOf = new Map(kept.slice(0, MAX_FEATURES - 1).map(([feature], index) => [feature, index + 1]));

  const starts = new Int32Array(products.length + 1);
  const indexes: number[] = [];
  const values: number[] = [];
  const count = indexOf.size + 1;
  const names = Array.from({ length: count }, (): FeatureName => ({ attribute: "" }));
  for (let product = 0; product < products.length; product++) {
    indexes.push(0);
    values.push(CONSTANT);
    attributes.forEach(({ codes }, attribute) => {
      for (const { feature, value, name } of entries[attribute][codes[product]]) {
        const index = indexOf.get(feature);
        if (index === undefined) continue;
        indexes.push(index);
        values.push(value);
        names[index] = name;
      }
    });
    starts[product + 1] = indexes.length;
  }
  return { count, names, starts, indexes: Int32Array.from(indexes), values: Float64Array.from(values) };
}

/** Each product's features, weighted and summed. */
export function scoresOf({ starts, indexes, values }: Features, weights: Float64Array): Float64Array {
  const scores = new Float64Array(starts.length - 1);
  for (let product = 0, at = 0; product < scores.length; product++) {
    let score = 0;
    for (const end = starts[product + 1]; at < end; at++) score += weights[indexes[at]] * values[at];
    scores[product] = score;
  }
  return scores;
}

function entriesByValue(attribute: Attribute): Entry[][] {
  const { name, values, type } = attribute;
  if (type === "text") return values.map(() => []);
  if (type === "number") return numberEntries(attribute, name, unitOf(attribute) ?? NO_UNIT);
  const prefix = keyOf(name);
  const levels = new Map(
    levelsOf(attribute).map(({ key, label }): [string, Entry] => [
      key,
      { feature: `${prefix}=${key}`, value: 1, name: { attribute: name, value: label } },
    ]),
  );
  const keys = (cell: string) => [...new Set(itemsIn(cell, type).map(keyOf))].toSorted(byText);
  return values.map((cell) => keys(cell).flatMap((key) => levels.get(key) ?? []));
}

/** A number counts by its rank, which outliers cannot stretch, and by its band, so that the middle can be best. */
function numberEntries(attribute: Attribute, title: string, unit: Unit): Entry[][] {
  const feature = keyOf(attribute.name);
  const amounts = amountsOf(attribute);
  const ranks = percentiles(amounts);
  const bands = [...Map.groupBy(ranks, ([, rank]) => Math.floor(rank * BANDS))];
  const scale = scaleOf(amounts, unit);
  const trend = { attribute: title };
  const entries = new Map<number, Entry[]>();
  bands.forEach(([band, inside], index) => {
    const [[lowest]] = inside;
    const value =
      inside.length === 1
        ? formatAmount(lowest, unit, { useGrouping: !scale.years })
        : rangeLabel(index > 0 ? lowest : undefined, bands.at(index + 1)?.[1][0][0], scale);
    const inBand = { feature: `${feature}#${band}`, value: 0.5, name: { attribute: title, value } };
    for (const [amount, rank] of inside)
      entries.set(amount, [{ feature, value: Math.sqrt(3) * (rank - 0.5), name: trend }, inBand]);
  });
  return attribute.values.map((cell) => entries.get(readNumber(cell) ?? NaN) ?? []);
}

function percentiles(amounts: { amount: number; count: number }[]): Map<number, number> {
  const rows = rowsIn(amounts);
  const ranks = new Map<number, number>();
  let below = 0;
  for (const { amount, count } of amounts) {
    ranks.set(amount, (below + count / 2) / rows);
    below += count;
  }
  return ranks;
}
