import { type Items, typeOf } from "./items.ts";
import { byStrictness, matching, missesOf, productsOf } from "./matching.ts";
import { rankItems, votesOf } from "./rankItems.ts";
import type { Neighbour } from "./referenceSet.ts";
import type { QueryCase } from "./case.ts";
import type { Wish } from "../shop/wish.ts";
import { sum } from "../lib/numbers.ts";

/** One item sought: the wishes for it, what is in the bag already, and the variants that may be shown. */
export type ItemQuery = { wishes: Wish[]; bag: number[]; available: number[] };

/**
 * Arslan et al. (2002, §5): what meets the stated wishes, ranked by its similarity to the reference set's items. What
 * misses only advice follows, the fewest misses first. Where the cases say nothing, the strongest matches lead.
 */
export function suggestItems(items: Items, neighbours: Neighbour[], { wishes, bag, available }: ItemQuery) {
  const { strict, advice } = byStrictness(items, wishes);
  const variants = matching(items, available, strict);
  const candidates = productsOf(items, variants).filter((product) => !bag.includes(product));
  const dynamic = featureWeights(items.features, wishes, neighbours);
  const weights = dynamic.map(({ weight }) => weight);
  const votes = votesOf(wishes.length > 0 ? neighbours : neighbours.map((past) => besides(items, past, bag)), bag);
  const missedBy = missesOf(items, advice);
  const wished = items.features.filter((_, at) => dynamic[at].stated);
  const strengthOf = (product: number) => sum(wished.map(({ strengths }) => strengths?.[product] ?? 0));
  const ranked = rankItems(items, candidates, votes, weights)
    .map(({ product, score }) => ({ product, score, misses: missedBy(product) }))
    .toSorted(
      (a, b) => a.misses.length - b.misses.length || b.score - a.score || strengthOf(b.product) - strengthOf(a.product),
    );
  return { variants, dynamic, weights, votes, ranked };
}

/** A case without its own stand-ins for the bag's products: a shopper who has a bike wants what came with theirs. */
function besides(items: Items, past: Neighbour, bag: number[]): Neighbour {
  const rewards = [...past.rewards];
  for (const held of bag.filter((product) => typeOf(items, product) !== 0 && !past.bag.includes(product))) {
    const at = past.bag.findIndex(
      (other, place) => rewards[place] > 0 && !bag.includes(other) && typeOf(items, other) === typeOf(items, held),
    );
    if (at >= 0) rewards[at] = 0;
  }
  return { ...past, rewards };
}

/** `frequency` is the number of cases in the reference set that wished for the feature. */
export type FeatureWeight = { feature: string; stated: boolean; frequency: number; weight: number };

/**
 * Stated features weigh 1; others, their frequency / |reference set| (Arslan et al. 2002, §5). Orders and reviews
 * often state nothing, which would blind equation 2 to all but the query's wishes, so then every feature weighs 1.
 */
export function featureWeights(
  features: readonly { id: string }[],
  wishes: Wish[],
  referenceSet: readonly Pick<QueryCase, "items">[],
): FeatureWeight[] {
  const wished = referenceSet.map(({ items }) => new Set(items.flat().map(({ feature }) => feature)));
  const frequencies = features.map(({ id }) => wished.filter((ids) => ids.has(id)).length);
  const isSilent = frequencies.every((frequency) => frequency === 0);
  return features.map(({ id }, at) => {
    const stated = wishes.some(({ feature }) => feature === id);
    const frequency = frequencies[at];
    return { feature: id, stated, frequency, weight: stated || isSilent ? 1 : frequency / referenceSet.length };
  });
}
