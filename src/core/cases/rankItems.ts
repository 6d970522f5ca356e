import { sum, zeros } from "../numbers.ts";
import { closeness, distance } from "./feature.ts";
import { type Items, productValue, typeOf } from "./items.ts";
import { featureDistance, similarityOf } from "./itemSimilarity.ts";
import type { Neighbour } from "./referenceSet.ts";

/** Each product of the reference set, with its share of the say. */
export type Votes = Map<number, number>;

export type RankedItem = { product: number; score: number };

/** An item's say is its case's similarity times its own reward. What is in her bag already has none. */
export function votesOf(neighbours: Neighbour[], bag: number[]): Votes {
  const cast = neighbours
    .flatMap((past) => past.bag.map((product, at) => ({ product, say: past.total * past.rewards[at] })))
    .filter(({ product, say }) => say > 0 && !bag.includes(product));
  const total = sum(cast.map(({ say }) => say));
  const votes: Votes = new Map();
  for (const { product, say } of cast) votes.set(product, (votes.get(product) ?? 0) + say / total);
  return votes;
}

/**
 * Ranks by similarity to the reference set's items of the same type (Arslan et al. 2002, §5). The paper does not say
 * how to add these up. Here each item gives half of its say by equation 2, and half to itself: the plain mean would put
 * the most average product first, even if nobody chose it. With no features, that leaves how often each was chosen.
 */
export function rankItems(items: Items, candidates: number[], votes: Votes, weights: number[]): RankedItem[] {
  const votesByType = Map.groupBy(votes, ([product]) => typeOf(items, product));
  return [...Map.groupBy(candidates, (product) => typeOf(items, product))]
    .flatMap(([type, products]) => {
      const near = resemblance(items, products, votesByType.get(type) ?? [], weights);
      return products.map((product, at) => ({ product, score: (near[at] + (votes.get(product) ?? 0)) / 2 }));
    })
    .toSorted((a, b) => b.score - a.score || a.product - b.product);
}

/** For each product, the sum of say × equation 2. Each distinct value is compared once, and then looked up. */
function resemblance(
  { features }: Items,
  products: number[],
  votes: [number, number][],
  weights: number[],
): Float64Array {
  const [scores, squares] = zeros(2, products.length);
  const total = sum(weights);
  const columns = features.flatMap((feature, at) => {
    if (weights[at] === 0 || votes.length === 0) return [];
    const used = new Map(
      [...new Set(products.map((product) => feature.ofProduct[product]))].map((code, place) => [code, place]),
    );
    const places = Int32Array.from(products, (product) => used.get(feature.ofProduct[product]) ?? 0);
    return [{ feature, weight: weights[at], places, values: Array.from(used.keys(), (code) => feature.values[code]) }];
  });
  for (const [chosen, say] of votes) {
    squares.fill(0);
    for (const { feature, weight, places, values } of columns) {
      const own = productValue(feature, chosen);
      const byPlace = values.map((value) => weight * distance(own, value, feature.scale?.deviation) ** 2);
      for (let at = 0; at < places.length; at++) squares[at] += byPlace[places[at]];
    }
    for (let at = 0; at < scores.length; at++) scores[at] += say * similarityOf(squares[at], total);
  }
  return scores;
}

/** Each feature's share of what makes these products like the reference set's: its weight times its mean closeness. */
export function featureShares(items: Items, products: number[], votes: Votes, weights: number[]): number[] {
  const pairs = [...votes].flatMap(([chosen, say]) =>
    products
      .filter((product) => typeOf(items, product) === typeOf(items, chosen))
      .map((product) => ({ chosen, product, say })),
  );
  const parts = items.features.map(
    (feature, at) =>
      weights[at] *
      sum(pairs.map(({ chosen, product, say }) => say * closeness(featureDistance(feature, chosen, product)))),
  );
  const total = sum(parts);
  return parts.map((part) => part && part / total);
}
