import { sum, zeros } from "../lib/numbers.ts";
import { closeness, valueDistance } from "./feature.ts";
import { type Items, productValue, typeOf } from "./items.ts";
import { bothLack, featureDistance, similarityOf } from "./itemSimilarity.ts";
import type { Neighbour } from "./referenceSet.ts";

/** A product of the reference set: its share of the votes, and how many times it is there. */
export type Vote = { product: number; weight: number; times: number };

type RankedItem = { product: number; score: number };

/** An item's vote is its case's similarity times its own reward. What is in the query's bag already has none. */
export function votesOf(neighbours: Neighbour[], bag: number[]): Vote[] {
  const cast = neighbours
    .flatMap((past) => past.bag.map((product, at) => ({ product, weight: past.total * past.rewards[at] })))
    .filter(({ product, weight }) => weight > 0 && !bag.includes(product));
  const total = (some: typeof cast) => sum(some.map(({ weight }) => weight));
  const all = total(cast);
  return Array.from(
    Map.groupBy(cast, ({ product }) => product),
    ([product, own]) => ({ product, weight: total(own) / all, times: own.length }),
  );
}

/**
 * Ranks by similarity to the reference set's items of the same type (Arslan et al. 2002, §5). The paper does not say
 * how to add these up. The mean of equation 2 alone puts the most average product first, even if nobody chose it, so
 * a product also gets its own vote for each time that it was chosen again. With no features, its vote is all there is.
 */
export function rankItems(items: Items, candidates: number[], votes: Vote[], weights: number[]): RankedItem[] {
  const votesByType = Map.groupBy(votes, ({ product }) => typeOf(items, product));
  const hasFeatures = items.features.length > 0;
  const own = new Map(
    votes.map(({ product, weight, times }) => [product, hasFeatures ? (weight * (times - 1)) / times : weight]),
  );
  return [...Map.groupBy(candidates, (product) => typeOf(items, product))]
    .flatMap(([type, products]) => {
      const near = resemblance(items, products, votesByType.get(type) ?? [], weights);
      return products.map((product, at) => ({ product, score: near[at] + (own.get(product) ?? 0) }));
    })
    .toSorted((a, b) => b.score - a.score || a.product - b.product);
}

/** For each product, the sum of vote × equation 2. Each distinct value is compared once, and then looked up. */
function resemblance({ features }: Items, products: number[], votes: Vote[], weights: number[]): Float64Array {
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
  for (const { product: chosen, weight: vote } of votes) {
    squares.fill(0);
    for (const { feature, weight, places, values } of columns) {
      const own = productValue(feature, chosen);
      const byPlace = values.map((value) => weight * valueDistance(own, value, feature.scale?.deviation) ** 2);
      for (let at = 0; at < places.length; at++) squares[at] += byPlace[places[at]];
    }
    for (let at = 0; at < scores.length; at++) scores[at] += vote * similarityOf(squares[at], total);
  }
  return scores;
}

/**
 * Each feature's share of what makes these products like the reference set's: its weight times its mean closeness.
 * The type has none, since only products of one type are compared.
 */
export function featureShares(items: Items, products: number[], votes: Vote[], weights: number[]): number[] {
  const pairs = votes.flatMap(({ product: chosen, weight }) =>
    products
      .filter((product) => typeOf(items, product) === typeOf(items, chosen))
      .map((product) => ({ chosen, product, weight })),
  );
  const parts = items.features.map((feature, at) => {
    if (weights[at] === 0 || feature === items.type) return 0;
    const telling = pairs.filter(({ chosen, product }) => !bothLack(feature, chosen, product));
    return (
      weights[at] *
      sum(telling.map(({ chosen, product, weight }) => weight * closeness(featureDistance(feature, chosen, product))))
    );
  });
  const total = sum(parts);
  return parts.map((part) => part && part / total);
}
