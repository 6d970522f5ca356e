import { range, sum } from "../lib/numbers.ts";
import { remembering } from "../lib/memo.ts";
import { type Items, typeOf } from "./items.ts";
import { itemWeights } from "./itemWeights.ts";
import { listAt, type Lists, sizeOf } from "./lists.ts";
import { type Orders, indexedBags, isBag } from "./history.ts";

/** An unfinished order. Its day is NaN if it has none. */
export type OpenBag = { products: number[]; day: number };

/** What is known of a product's chance to join a bag: the chance itself, the sum of the bag's item weights, and lifts. */
export const SIGNALS = [
  "popular",
  "similarBags",
  "together",
  "togetherLift",
  "types",
  "season",
  "weekday",
  "sameDay",
] as const;

/** Past bags looked at for each product in the open one. More would change little, and cost in proportion. */
const MOST_BAGS = 5000;
/** How many cases' worth of belief the plain popularity gets, and how many sales' worth a lift of none. */
const PRIOR_CASES = 10;
const PRIOR_SALES = 2;
/** A sum of item weights well under this is no sign of anything. */
const FAINT = 0.02;
const SEASON_HALF_LIFE = 14;
const SEASON_DAYS = 4 * SEASON_HALF_LIFE;

/** Learns from the `used` orders, which must be in an order that is as good as random, and gives each signal per product. */
export function bagSignals(items: Items, orders: Orders, used: number[]): (bag: OpenBag) => Float64Array[] {
  const withBags = used.filter((order) => isBag(orders, order));
  const { bags, holders } = indexedBags(orders, withBags, items.products.length);
  const calendar = calendarOf(items, orders, used);
  // Any of a bag's n products might be the one that is missing, so each counts 1/n. Single purchases fill the gaps.
  const added = calendar.shares.map(
    (share, product) => PRIOR_CASES * share + sum(Array.from(listAt(holders, product), (bag) => 1 / sizeOf(bags, bag))),
  );
  const total = sum(added);
  const chances = added.map((count) => count / total);
  const [popular, byTypes] = [chances.map(Math.log), typeLifts(items, bags)];
  const weights = itemWeights(orders, used, items.products.length);

  return ({ products, day }) => {
    const together = new Float64Array(chances.length);
    for (const held of products) for (const { product, weight } of weights[held]) together[product] += weight;
    const [lift, similar] = [new Float64Array(chances.length), similarBags(bags, holders, products)];
    for (let product = 0; product < chances.length; product++) {
      if (together[product] > 0) lift[product] = Math.log1p(together[product] / FAINT);
      similar[product] &&= Math.log1p(similar[product] / (PRIOR_CASES * chances[product]));
    }
    return [popular, similar, together, lift, byTypes(products), ...calendar.lifts(day)];
  };
}

/** Each past bag votes for its other products, by the square of the Jaccard similarity of the rest of it to the open bag. */
function similarBags(bags: Lists, holders: Lists, products: number[]): Float64Array {
  const votes = new Float64Array(holders.starts.length - 1);
  const isHeld = new Uint8Array(votes.length);
  for (const product of products) isHeld[product] = 1;
  const { starts, members } = bags;
  for (const product of products)
    for (const bag of listAt(holders, product).subarray(0, MOST_BAGS)) {
      const size = sizeOf(bags, bag);
      let shared = 0;
      for (let at = starts[bag]; at < starts[bag + 1]; at++) shared += isHeld[members[at]];
      if (shared === size) continue;
      // The bag is met once for each product that it shares.
      const vote = (shared / (products.length + size - 1 - shared)) ** 2 / size / shared;
      for (let at = starts[bag]; at < starts[bag + 1]; at++) votes[members[at]] += vote;
    }
  return votes;
}

/** How much likelier each product's type is beside the bag's types, which is all that is known of a rare product. */
function typeLifts(items: Items, bags: Lists): (products: number[]) => Float64Array {
  const types = Int32Array.from(items.products, (_, product) => typeOf(items, product));
  const size = items.type?.values.length ?? 1;
  const beside = new Map<number, Map<number, number>>();
  const all = new Float64Array(size);
  for (const bag of items.type ? range(bags.starts.length - 1) : []) {
    const held = listAt(bags, bag);
    for (const product of held) {
      const counts = beside.get(types[product]) ?? new Map<number, number>();
      beside.set(types[product], counts);
      for (const other of held) if (other !== product) counts.set(types[other], (counts.get(types[other]) ?? 0) + 1);
      all[types[product]] += held.length - 1;
    }
  }
  const total = Math.max(1, sum(all));
  const shares = all.map((count) => count / total);
  return (products) => {
    const counts = new Float64Array(size);
    for (const product of products) for (const [type, count] of beside.get(types[product]) ?? []) counts[type] += count;
    const lifts = liftsOf(counts, shares);
    const byProduct = new Float64Array(types.length);
    for (let product = 0; product < types.length; product++) byProduct[product] = lifts[types[product]];
    return byProduct;
  };
}

/** What sells around a day, on its day of the week and on the day itself. A bag with no day is in the latest season. */
function calendarOf({ products }: Items, orders: Orders, used: number[]) {
  const sold = new Float64Array(products.length).fill(0.5);
  const weekdays = range(7).map(() => new Float64Array(products.length));
  const days = new Map<number, Map<number, number>>();
  for (const order of used) {
    const day = orders.days[order];
    const counts = days.get(day) ?? new Map<number, number>();
    if (!Number.isNaN(day)) days.set(day, counts);
    for (const product of listAt(orders.bags, order)) {
      sold[product]++;
      if (Number.isNaN(day)) continue;
      counts.set(product, (counts.get(product) ?? 0) + 1);
      weekdays[day % 7][product]++;
    }
  }
  const total = sum(sold);
  const shares = sold.map((count) => count / total);
  const latest = [...days.keys()].reduce((a, b) => Math.max(a, b), 0);
  const around = (day: number, reach: number) => {
    const counts = new Float64Array(products.length);
    for (let away = -reach; away <= reach; away++) {
      const weight = 2 ** (-Math.abs(away) / SEASON_HALF_LIFE);
      for (const [product, count] of days.get(day + away) ?? []) counts[product] += weight * count;
    }
    return counts;
  };
  const remembered = remembering<Float64Array[]>();
  const lifts = (day: number) =>
    remembered(day, () => {
      const season = around(day < latest ? day : latest, SEASON_DAYS);
      const none = new Float64Array(products.length);
      return [season, weekdays[day % 7] ?? none, around(day, 0)].map((counts) => liftsOf(counts, shares));
    });
  return { shares, lifts };
}

function liftsOf(counts: Float64Array, shares: Float64Array): Float64Array {
  const total = sum(counts);
  return counts.map((count, at) => Math.log((count + PRIOR_SALES) / (total * shares[at] + PRIOR_SALES)));
}
