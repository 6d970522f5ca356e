import { sum } from "../numbers.ts";
import { closeness, distance } from "./feature.ts";
import { type Items, productValue, typeOf } from "./items.ts";
import { featureDistance, similarityOf } from "./itemSimilarity.ts";
import type { Neighbour } from "./referenceSet.ts";

/** Each product of the reference set, with its share of the say. */
export type Votes = Map<number, number>;

export type RankedItem = { product: number; score: number };

/**
 * An item's say is its case's similarity times its own reward. What is in her bag already has none, and nor has an
 * item of another type than those sought, unless no case holds one of theirs.
 */
export function votesOf(items: Items, neighbours: Neighbour[], bag: number[], sought: number[]): Votes {
  const types = new Set(sought.map((product) => typeOf(items, product)));
  const all = neighbours
    .flatMap((past) => past.bag.map((product, at) => ({ product, say: past.total * past.rewards[at] })))
    .filter(({ product, say }) => say > 0 && !bag.includes(product));
  const fitting = all.filter(({ product }) => types.has(typeOf(items, product)));
  const cast = fitting.length > 0 ? fitting : all;
  const total = sum(cast.map(({ say }) => say));
  const votes: Votes = new Map();
  for (const { product, say } of cast) votes.set(product, (votes.get(product) ?? 0) + say / total);
  return votes;
}

/**
 * Ranks by the mean similarity to the reference set's items (Arslan et al. 2002, §5), and then by how often each is
 * among them, which is all there is where products have no features. `weights` follow the features.
 */
export function rankItems(items: Items, candidates: number[], votes: Votes, weights: number[]): RankedItem[] {
  const scores = new Float64Array(candidates.length);
  const squares = new Float64Array(candidates.length);
  const total = sum(weights);
  const columns = items.features.flatMap((feature, at) => {
    if (weights[at] === 0) return [];
    const codes = Int32Array.from(candidates, (product) => feature.ofProduct[product]);
    return [
      {
        feature,
        weight: weights[at],
        codes,
        used: [...new Set(codes)],
        byCode: new Float64Array(feature.values.length),
      },
    ];
  });
  for (const [chosen, say] of votes) {
    squares.fill(0);
    for (const { feature, weight, codes, used, byCode } of columns) {
      const value = productValue(feature, chosen);
      for (const code of used)
        byCode[code] = weight * distance(value, feature.values[code], feature.scale?.deviation) ** 2;
      for (let at = 0; at < codes.length; at++) squares[at] += byCode[codes[at]];
    }
    for (let at = 0; at < scores.length; at++) scores[at] += say * similarityOf(squares[at], total);
  }
  const voted = (product: number) => votes.get(product) ?? 0;
  return candidates
    .map((product, at) => ({ product, score: total > 0 ? scores[at] : voted(product) }))
    .toSorted((a, b) => b.score - a.score || voted(b.product) - voted(a.product) || a.product - b.product);
}

/** Each feature's share of what makes these products like the reference set's: its weight times its mean closeness. */
export function featureShares({ features }: Items, products: number[], votes: Votes, weights: number[]): number[] {
  const parts = features.map((feature, at) => {
    const near = [...votes].flatMap(([chosen, say]) =>
      products.map((product) => say * closeness(featureDistance(feature, chosen, product))),
    );
    return weights[at] * sum(near);
  });
  const total = sum(parts);
  return parts.map((part) => part && part / total);
}
