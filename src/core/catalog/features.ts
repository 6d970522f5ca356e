import { sum } from "../numbers.ts";
import { byText, keyOf } from "../text.ts";
import { amountsOf, type Attribute, itemsIn } from "./attribute.ts";
import { readAmount } from "./cells.ts";
import { columnOf } from "./column.ts";
import { priceOf } from "./product.ts";
import type { Shop } from "./shop.ts";

/** Products as sparse rows of numbers: a product's entries run from `starts[product]` to `starts[product + 1]`. */
export type Features = { count: number; starts: Int32Array; indexes: Int32Array; values: Float64Array };

type Entry = { feature: string; value: number };

/** Bounds the ridge's factorisation, which is cubic in it. */
const MAX_FEATURES = 256;
const BANDS = 4;
/** Large, so that the ridge's penalty hardly touches the constant term. */
const CONSTANT = 10;

export function productFeatures({
  products,
  productAttributes,
}: Pick<Shop, "products" | "productAttributes">): Features {
  const price: Attribute = {
    ...columnOf(
      "",
      products.map((product) => String(priceOf(product) ?? "")),
    ),
    type: "number",
  };
  const attributes = [price, ...productAttributes].toSorted((a, b) => byText(keyOf(a.name), keyOf(b.name)));
  const entries = attributes.map(entriesByValue);

  const uses = new Map<string, number>();
  attributes.forEach(({ codes }, index) => {
    for (const code of codes)
      for (const { feature } of entries[index][code]) uses.set(feature, (uses.get(feature) ?? 0) + 1);
  });
  // What one product alone has says nothing about any other.
  const kept = [...uses].filter(([, count]) => count > 1).toSorted((a, b) => b[1] - a[1] || byText(a[0], b[0]));
  const indexOf = new Map(kept.slice(0, MAX_FEATURES - 1).map(([feature], index) => [feature, index + 1]));

  const starts = new Int32Array(products.length + 1);
  const indexes: number[] = [];
  const values: number[] = [];
  for (let product = 0; product < products.length; product++) {
    indexes.push(0);
    values.push(CONSTANT);
    attributes.forEach(({ codes }, attribute) => {
      for (const { feature, value } of entries[attribute][codes[product]]) {
        const index = indexOf.get(feature);
        if (index === undefined) continue;
        indexes.push(index);
        values.push(value);
      }
    });
    starts[product + 1] = indexes.length;
  }
  return { count: indexOf.size + 1, starts, indexes: Int32Array.from(indexes), values: Float64Array.from(values) };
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
  const { values, type } = attribute;
  const name = keyOf(attribute.name);
  if (type === "text") return values.map(() => []);
  if (type !== "number") {
    const keys = (cell: string) => [...new Set(itemsIn(cell, type).map(keyOf))].toSorted(byText);
    return values.map((cell) => keys(cell).map((key) => ({ feature: `${name}=${key}`, value: 1 })));
  }
  // A number counts by its rank, which outliers cannot stretch, and by its band, so that the middle can be best.
  const ranks = percentiles(attribute);
  return values.map((cell) => {
    const rank = ranks.get(readAmount(cell)?.amount ?? NaN);
    if (rank === undefined) return [];
    return [
      { feature: name, value: Math.sqrt(3) * (rank - 0.5) },
      { feature: `${name}#${Math.floor(rank * BANDS)}`, value: 0.5 },
    ];
  });
}

function percentiles(attribute: Attribute): Map<number, number> {
  const amounts = amountsOf(attribute);
  const rows = sum(amounts.map(({ count }) => count));
  const ranks = new Map<number, number>();
  let below = 0;
  for (const { amount, count } of amounts) {
    ranks.set(amount, (below + count / 2) / rows);
    below += count;
  }
  return ranks;
}
