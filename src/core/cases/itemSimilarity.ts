import { sum } from "../lib/numbers.ts";
import { closeness, valueDistance } from "./feature.ts";
import { type ItemFeature, type Items, productValue } from "./items.ts";

/** Equation 2 (Arslan et al. 2002, §5): exp(-sqrt(Σ w d²) / Σ w), from its two sums. */
export function similarityOf(weightedSquares: number, weights: number): number {
  return weights > 0 ? Math.exp(-Math.sqrt(weightedSquares) / weights) : 0;
}

export function featureDistance(feature: ItemFeature, a: number, b: number): number {
  return valueDistance(productValue(feature, a), productValue(feature, b), feature.scale?.deviation);
}

/** Most products lack most features, above all the matches, and that does not make them alike. */
export function bothLack(feature: ItemFeature, a: number, b: number): boolean {
  return productValue(feature, a) === null && productValue(feature, b) === null;
}

/** Two products by equations 2 and 3. `weights` follow the features, and are equal if not given. */
export function itemSimilarity({ features }: Items, a: number, b: number, weights?: readonly number[]): number {
  let squares = 0;
  for (let at = 0; at < features.length; at++) {
    const weight = weights?.[at] ?? 1;
    if (weight > 0) squares += weight * featureDistance(features[at], a, b) ** 2;
  }
  return similarityOf(squares, weights ? sum(weights) : features.length);
}

/**
 * How far one product can stand for another in a bag: 1 for itself, and otherwise half of their mean closeness.
 * Equation 2 would not do, since with ten features it puts opposites at 0.73.
 */
export function substitutability({ features }: Items, a: number, b: number): number {
  if (a === b) return 1;
  let [total, count] = [0, 0];
  for (const feature of features) {
    if (bothLack(feature, a, b)) continue;
    total += closeness(featureDistance(feature, a, b));
    count++;
  }
  return count > 0 ? closeness(1 - total / count / 2) : 0;
}
