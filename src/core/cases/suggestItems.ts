import { featureWeights } from "./featureWeights.ts";
import type { Items } from "./items.ts";
import { matching, productsOf } from "./matching.ts";
import { rankItems, votesOf } from "./rankItems.ts";
import type { Neighbour } from "./referenceSet.ts";
import type { Wish } from "./wish.ts";

/** One item sought: her wishes for it, what she has already, and the variants that may be shown. */
export type Search = { wishes: Wish[]; bag: number[]; available: number[] };

/** Arslan et al. (2002, §5): what meets the stated wishes, ranked by its similarity to the reference set's items. */
export function suggestItems(items: Items, neighbours: Neighbour[], { wishes, bag, available }: Search) {
  const variants = matching(items, available, wishes);
  const candidates = productsOf(items, variants).filter((product) => !bag.includes(product));
  const dynamic = featureWeights(items.features, wishes, neighbours);
  const weights = dynamic.map(({ weight }) => weight);
  const votes = votesOf(neighbours, bag);
  return { variants, dynamic, weights, votes, ranked: rankItems(items, candidates, votes, weights) };
}
