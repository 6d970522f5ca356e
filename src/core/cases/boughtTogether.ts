import { range } from "../numbers.ts";
import { MIN_SHOPPERS } from "../questions/question.ts";
import { type Items, typeOf } from "./items.ts";
import { inverted, listAt, listsWriter, sizeOf } from "./lists.ts";
import { LARGEST_BAG, type Orders } from "./orders.ts";

const BAG_SIZE = 3;

/**
 * Gives the bag that goes with a product: of what at least five shoppers bought with it, the closest by cosine, and one
 * of each type. A shopper counts once however often she ordered the pair, and each guest's order is one shopper.
 */
export function boughtTogether(items: Items, orders: Orders, mayShow: (product: number) => boolean) {
  const size = items.products.length;
  const used = range(orders.ids.length)
    .filter((order) => sizeOf(orders.bags, order) > 1 && sizeOf(orders.bags, order) <= LARGEST_BAG)
    .toSorted((a, b) => orders.shoppers[a] - orders.shoppers[b]);
  const writer = listsWriter();
  for (const order of used) writer.push(listAt(orders.bags, order));
  const bags = writer.finish();
  const holders = inverted(bags, size);
  const [counts, lastBuyer] = [new Int32Array(size), new Int32Array(size)];

  return (product: number): number[] => {
    const met: number[] = [];
    for (const bag of listAt(holders, product)) {
      const shopper = orders.shoppers[used[bag]];
      for (const other of listAt(bags, bag)) {
        if (counts[other] === 0) met.push(other);
        else if (shopper >= 0 && lastBuyer[other] === shopper) continue;
        counts[other]++;
        lastBuyer[other] = shopper;
      }
    }
    const cosine = (other: number) => counts[other] / Math.sqrt(sizeOf(holders, other));
    const ranked = met
      .filter((other) => other !== product && counts[other] >= MIN_SHOPPERS && mayShow(other))
      .toSorted((a, b) => cosine(b) - cosine(a) || a - b);
    for (const other of met) counts[other] = 0;
    const byType = Map.groupBy(ranked, (other) => typeOf(items, other) || -1 - other);
    return [...byType.values()].slice(0, BAG_SIZE).map(([first]) => first);
  };
}
