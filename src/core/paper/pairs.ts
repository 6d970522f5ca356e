import type { PaperSettings } from "../finder/settings.ts";
import { sum } from "../numbers.ts";
import { countsBelow, placesOf } from "../places.ts";
import { seededRandom } from "../random.ts";

export type Pairs = { better: Int32Array; worse: Int32Array };

/**
 * All of a node's preference pairs without listing them: its products, worst first, of which each beats the first
 * `beaten[place]`. Products of equal merit make no pair.
 */
export type Preferences = { products: Int32Array; beaten: Int32Array; count: number };

/** `merits` has a value per product, or NaN where the node's shoppers say nothing of it. */
export function preferencesOf(merits: Float64Array): Preferences {
  const known: number[] = [];
  for (let product = 0; product < merits.length; product++) if (!Number.isNaN(merits[product])) known.push(product);
  const below = countsBelow(new Float64Array(known.map((product) => merits[product])));
  const places = placesOf(below);
  const products = new Int32Array(known.length);
  const beaten = new Int32Array(known.length);
  for (let index = 0; index < known.length; index++) {
    products[places[index]] = known[index];
    beaten[places[index]] = below[index];
  }
  return { products, beaten, count: sum(beaten) };
}

/** A random pair from each of as many equal stretches of the list (§4.4), so none is taken twice. */
export function samplePairs(
  { products, beaten, count }: Preferences,
  { pairPercent, mostPairs }: Pick<PaperSettings, "pairPercent" | "mostPairs">,
): Pairs {
  const size = Math.min(mostPairs, Math.ceil((count * pairPercent) / 100));
  const pairs = { better: new Int32Array(size), worse: new Int32Array(size) };
  const random = seededRandom(1);
  for (let pair = 0, place = 0, passed = 0; pair < size; pair++) {
    const from = Math.floor((pair * count) / size);
    const chosen = from + Math.floor(random() * (Math.floor(((pair + 1) * count) / size) - from));
    while (passed + beaten[place] <= chosen) passed += beaten[place++];
    pairs.better[pair] = products[place];
    pairs.worse[pair] = products[chosen - passed];
  }
  return pairs;
}

/** How many of all the pairs, sampled or not, the scores put in order. A Fenwick tree counts them in n log n. */
export function pairsInOrder({ products, beaten }: Preferences, scores: Float64Array): number {
  const own = new Float64Array(products.length);
  for (let place = 0; place < own.length; place++) own[place] = scores[products[place]];
  const below = countsBelow(own);
  const entered = new Int32Array(own.length + 1);
  let inOrder = 0;
  for (let place = 0, next = 0; place < own.length; place++) {
    for (; next < beaten[place]; next++) for (let at = below[next] + 1; at <= own.length; at += at & -at) entered[at]++;
    for (let at = below[place]; at > 0; at -= at & -at) inOrder += entered[at];
  }
  return inOrder;
}
