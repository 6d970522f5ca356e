import { addScaled, dot, range, sum } from "../../lib/numbers.ts";
import { type Features, scoresOf } from "../../shop/features.ts";
import type { WordIndex } from "./wordIndex.ts";

export const PENALTY = 10;
const TOLERANCE = 0.01;
const MOST_STEPS = 25;

/** Each product's stems by tf-idf, as a row of length one. What one product alone says links it to no other. */
export function stemFeatures({ byStem, owners, senses, weights, products }: WordIndex): Features & { stems: string[] } {
  const rows = range(products).map((): Record<"indexes" | "values", number[]> => ({ indexes: [], values: [] }));
  const stems: string[] = [];
  for (const [stem, words] of byStem) {
    const counts = new Map<number, number>();
    for (const { places } of words)
      for (const place of places)
        if (senses[place] === "stated") counts.set(owners[place], (counts.get(owners[place]) ?? 0) + weights[place]);
    if (counts.size < 2) continue;
    const rarity = Math.sqrt(1 + Math.log(products / counts.size));
    for (const [product, count] of counts) {
      rows[product].indexes.push(stems.length);
      rows[product].values.push((1 + Math.log(count)) * rarity);
    }
    stems.push(stem);
  }
  const starts = new Int32Array(rows.length + 1);
  rows.forEach(({ indexes }, product) => (starts[product + 1] = starts[product] + indexes.length));
  const [indexes, values] = [new Int32Array(starts[rows.length]), new Float64Array(starts[rows.length])];
  rows.forEach((row, product) => {
    const length = Math.sqrt(sum(row.values.map((value) => value ** 2)));
    indexes.set(row.indexes, starts[product]);
    values.set(
      row.values.map((value) => value / length),
      starts[product],
    );
  });
  return { count: stems.length, stems, starts, indexes, values };
}

/**
 * What the products' words predict of their scores: a weighted ridge fit with a free constant. Conjugate gradients
 * solve (XᵀWX + λI)β = XᵀWy, each step in two passes over the sparse rows.
 */
export function smoothed(features: Features, scores: Float64Array, weights: Float64Array): Float64Array {
  const { count, starts, indexes, values } = features;
  const total = sum(weights);
  /** XᵀW times the values less their mean, which is the same as with centred columns. */
  const gathered = (byProduct: Float64Array) => {
    const mean = dot(byProduct, weights) / total;
    const sums = new Float64Array(count);
    for (let product = 0, at = 0; product < byProduct.length; product++) {
      const scaled = weights[product] * (byProduct[product] - mean);
      for (const end = starts[product + 1]; at < end; at++) sums[indexes[at]] += scaled * values[at];
    }
    return sums;
  };

  const coefficients = new Float64Array(count);
  const residual = gathered(scores);
  let direction = residual.slice();
  let error = dot(residual, residual);
  const enough = error * TOLERANCE ** 2;
  for (let step = 0; step < MOST_STEPS && error > enough; step++) {
    const image = gathered(scoresOf(features, direction));
    addScaled(image, direction, PENALTY);
    const length = error / dot(direction, image);
    addScaled(coefficients, direction, length);
    addScaled(residual, image, -length);
    const turn = dot(residual, residual) / error;
    error *= turn;
    direction = direction.map((value, at) => residual[at] + turn * value);
  }
  const fitted = scoresOf(features, coefficients);
  const constant = (dot(scores, weights) - dot(fitted, weights)) / total;
  return fitted.map((value) => value + constant);
}
