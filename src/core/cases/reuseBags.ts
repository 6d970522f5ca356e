import { indexOfMax } from "../lib/numbers.ts";
import { memoised } from "../lib/memo.ts";
import { type Items, typeOf } from "./items.ts";
import { itemSimilarity } from "./itemSimilarity.ts";
import type { Neighbour } from "./referenceSet.ts";

/** `was` is what the shopper chose, where that can no longer be had; `product` is absent if nothing can stand in. */
type BagItem = { product?: number; was?: number };

/** `cases` are those of the reference set that come to this bag. */
export type ReusedBag = { items: BagItem[]; products: number[]; cases: Neighbour[] };

const LEAST_REWARD = 0.5;
/** More is a shop stocking up, and no bag to offer a shopper. */
const MOST_PRODUCTS = 8;

/** The bags of similar shoppers, brought up to date (Arslan et al. 2002, §3). Only bags that add to `held` count. */
export function reuseBags(items: Items, neighbours: Neighbour[], available: number[], held: number[]): ReusedBag[] {
  const current = new Set(available);
  const updated = memoised((was: number): BagItem =>
    current.has(was) ? { product: was } : { product: nearestTo(items, was, available), was },
  );
  const bags = new Map<string, ReusedBag>();
  for (const past of neighbours.filter(({ bag }) => bag.length <= MOST_PRODUCTS + held.length)) {
    const kept = past.bag.filter((_, at) => past.rewards[at] >= LEAST_REWARD).map(updated);
    const products = [...new Set(kept.flatMap(({ product }) => product ?? []))].toSorted((a, b) => a - b);
    if (products.length < 2 || products.every((product) => held.includes(product))) continue;
    const bag = bags.get(products.join()) ?? { items: kept, products, cases: [] };
    bags.set(products.join(), { ...bag, cases: [...bag.cases, past] });
  }
  return [...bags.values()].toSorted((a, b) => b.cases[0].total - a.cases[0].total || b.cases.length - a.cases.length);
}

/** Its new model, or else one of its own type, since a helmet cannot stand in for a bike; and by all features, whatever anyone wished. */
function nearestTo(items: Items, product: number, available: number[]): number | undefined {
  const successor = items.successors?.[product] ?? product;
  if (available.includes(successor)) return successor;
  const rivals = available.filter((other) => typeOf(items, other) === typeOf(items, product));
  if (items.features.length === 0) return undefined;
  return rivals.at(indexOfMax(rivals.map((other) => itemSimilarity(items, product, other))));
}
