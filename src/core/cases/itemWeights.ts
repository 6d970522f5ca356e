import { range } from "../lib/numbers.ts";
import { indexedBags, type Orders } from "./history.ts";
import { listAt, type Lists, sizeOf } from "./lists.ts";
import { highest } from "./highest.ts";

/** Pairs are counted for so many best-sellers, which takes 64 MB at most, whatever the catalog. */
const MOST_PRODUCTS = 4000;
const NEIGHBOURS = 100;
const PENALTY = 20;
const SWEEPS = 8;
/** An order costs by the square of its size. */
const LARGEST_ORDER = 500;

/** What one product in a bag adds to another's chance of being in it. */
export type ItemWeight = { product: number; weight: number };

/**
 * For each product, the products that it speaks for or against. Each product is a ridge regression on those most often
 * bought with it, as in SLIM (Ning and Karypis 2011), so that ten products which say the same count as one.
 */
export function itemWeights(orders: Orders, used: number[], size: number): ItemWeight[][] {
  const isUseful = (order: number) => sizeOf(orders.bags, order) > 1 && sizeOf(orders.bags, order) <= LARGEST_ORDER;
  const { bags, holders } = indexedBags(orders, used.filter(isUseful), size);
  const all = range(size);
  const fitted = all
    .filter((product) => sizeOf(holders, product) > 1)
    .toSorted((a, b) => sizeOf(holders, b) - sizeOf(holders, a) || a - b)
    .slice(0, MOST_PRODUCTS);
  const pairs = pairCounts(bags, fitted, size);
  const norms = Float64Array.from(pairs, (row, place) => 1 / Math.sqrt(row[place] + PENALTY));
  const weights = all.map((): ItemWeight[] => []);
  const cosines = new Float64Array(pairs.length);
  pairs.forEach((row, target) => {
    const met: number[] = [];
    for (let other = 0; other < row.length; other++) {
      cosines[other] = norms[other] * row[other];
      if (row[other] > 0 && other !== target) met.push(other);
    }
    const near = highest(cosines, met, NEIGHBOURS);
    ridge(pairs, near, target).forEach((weight, at) =>
      weights[fitted[near[at]]].push({ product: fitted[target], weight }),
    );
  });
  return weights;
}

/** How often each two of these products were in one bag. A large bag says less about each of its pairs. */
function pairCounts(bags: Lists, products: number[], size: number): Float32Array[] {
  const placeOf = new Int32Array(size).fill(-1);
  products.forEach((product, place) => (placeOf[product] = place));
  const pairs = products.map(() => new Float32Array(products.length));
  for (let bag = 0; bag + 1 < bags.starts.length; bag++) {
    const places = listAt(bags, bag)
      .map((product) => placeOf[product])
      .filter((place) => place >= 0);
    const weight = 1 / Math.sqrt(sizeOf(bags, bag));
    for (const place of places) {
      const row = pairs[place];
      for (let at = 0; at < places.length; at++) row[places[at]] += weight;
    }
  }
  return pairs;
}

/** By coordinate descent. */
function ridge(pairs: Float32Array[], near: number[], target: number): Float64Array {
  const weights = new Float64Array(near.length);
  const left = Float64Array.from(near, (other) => pairs[target][other]);
  for (let sweep = 0; sweep < SWEEPS; sweep++)
    for (let at = 0; at < near.length; at++) {
      const row = pairs[near[at]];
      const step = (left[at] - PENALTY * weights[at]) / (row[near[at]] + PENALTY);
      weights[at] += step;
      for (let other = 0; other < near.length; other++) left[other] -= step * row[near[other]];
    }
  return weights;
}
