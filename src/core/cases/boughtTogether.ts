import { firstOfEach } from "../lib/firstOfEach.ts";
import { range } from "../lib/numbers.ts";
import { MIN_SHOPPERS } from "../questions/question.ts";
import { lazily, memoised } from "../lib/memo.ts";
import { type Items, typeOf } from "./items.ts";
import { itemWeights } from "./itemWeights.ts";
import { listAt, sizeOf } from "./lists.ts";
import { type Orders, indexedBags, isBag } from "./history.ts";

const BAG_SIZE = 3;
/** What was bought with fewer products of a type may fit only those. */
const LEAST_PARTNERS = 3;

/**
 * Gives the bag that goes with a product: of what at least five shoppers bought with it, those that its item weights favour, and one
 * of each type. Most products sell too seldom for that, and then get what five shoppers bought with others of their
 * type. A shopper counts once however many orders they placed, and each guest's order is one shopper.
 */
export function boughtTogether(items: Items, orders: Orders, mayShow: (product: number) => boolean) {
  const size = items.products.length;
  const used = range(orders.ids.length)
    .filter((order) => isBag(orders, order))
    .toSorted((a, b) => orders.shoppers[a] - orders.shoppers[b]);
  const { bags, holders } = indexedBags(orders, used, size);
  const [counts, lastBuyer] = [new Int32Array(size), new Int32Array(size)];
  const byType = Map.groupBy(range(size), (product) => typeOf(items, product));

  const weights = lazily(() => itemWeights(orders, range(orders.ids.length), size));

  /** `some` bags are in order, so that each shopper's stand together. */
  function bestOf(some: Int32Array, suits: (other: number) => boolean, held: number[]): number[] {
    const met: number[] = [];
    for (const bag of some) {
      const shopper = orders.shoppers[used[bag]];
      for (const other of listAt(bags, bag)) {
        if (counts[other] === 0) met.push(other);
        else if (shopper >= 0 && lastBuyer[other] === shopper) continue;
        counts[other]++;
        lastBuyer[other] = shopper;
      }
    }
    const cosine = (other: number) => counts[other] / Math.sqrt(sizeOf(holders, other));
    const allowed = met.filter((other) => counts[other] >= MIN_SHOPPERS && suits(other) && mayShow(other));
    const scores = new Map<number, number>();
    for (const own of allowed.length > 1 ? held : [])
      for (const { product, weight } of weights()[own]) scores.set(product, (scores.get(product) ?? 0) + weight);
    const score = (other: number) => scores.get(other) ?? 0;
    const ranked = allowed.toSorted((a, b) => score(b) - score(a) || cosine(b) - cosine(a) || a - b);
    for (const other of met) counts[other] = 0;
    return firstOfEach(ranked, (other) => typeOf(items, other) || -1 - other).slice(0, BAG_SIZE);
  }

  const forType = memoised((type: number) => {
    const held = (type === 0 ? [] : (byType.get(type) ?? [])).map((product) => [...listAt(holders, product)]);
    const partners = new Map<number, number>();
    for (const own of held)
      for (const other of new Set(own.flatMap((bag) => [...listAt(bags, bag)])))
        partners.set(other, (partners.get(other) ?? 0) + 1);
    const suits = (other: number) => typeOf(items, other) !== type && (partners.get(other) ?? 0) >= LEAST_PARTNERS;
    return bestOf(Int32Array.from(new Set(held.flat())).toSorted(), suits, byType.get(type) ?? []);
  });

  return (product: number): number[] => {
    const own = bestOf(listAt(holders, product), (other) => other !== product, [product]);
    return own.length > 0 ? own : forType(typeOf(items, product));
  };
}
