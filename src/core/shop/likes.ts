import type { Choices } from "./shop.ts";
import { sum } from "../lib/numbers.ts";
import { sortedByKey } from "../lib/sorting.ts";

/** A shopper's liked products run from `starts[shopper]` to `starts[shopper + 1]`. */
export type Likes = {
  starts: Int32Array;
  products: Int32Array;
  /** A like weighs `weights[shopper] * recency[like]`. */
  weights: Float64Array;
  recency: Float64Array;
};

export const LIKED_FROM = 0.75;
/** Weights are multiples of 1/1024, so their sums are exact and do not depend on the order of rows. */
const GRAIN = 1024;
/** In days. A year, so that every season counts; and old likes never stop counting, since needs change slowly. */
const HALF_LIFE = 365;
const LEAST_RECENCY = 1 / 16;

/**
 * A like is a purchase or a rating in the top quarter of the scale. A shopper's rating of a product overrules a
 * purchase of it, and a shopper's n likes weigh 1/sqrt(n) each.
 */
export function likesOf(choices: Choices, shoppers: number, products: number): Likes {
  const [lowest, highest] = choices.scale ?? observedScale(choices.ratings);
  const threshold = lowest + LIKED_FROM * (highest - lowest);
  const { order, starts: runs } = sortedByKey(choices.shoppers, shoppers);
  const ends = runs.subarray(1);
  const starts = new Int32Array(shoppers + 1);
  const liked = new Int32Array(order.length);
  const weights = new Float64Array(shoppers);
  const ratedBy = new Int32Array(products).fill(-1);
  const likedBy = new Int32Array(products).fill(-1);
  const days = new Float64Array(order.length).fill(NaN);
  const likeOf = new Int32Array(products);
  let count = 0;
  for (let shopper = 0, from = 0; shopper < shoppers; from = ends[shopper++]) {
    for (let at = from; at < ends[shopper]; at++) {
      if (!Number.isNaN(choices.ratings[order[at]])) ratedBy[choices.products[order[at]]] = shopper;
    }
    for (let at = from; at < ends[shopper]; at++) {
      const product = choices.products[order[at]];
      if (ratedBy[product] === shopper && !(choices.ratings[order[at]] >= threshold)) continue;
      if (likedBy[product] !== shopper) {
        likedBy[product] = shopper;
        likeOf[product] = count;
        liked[count++] = product;
      }
      const day = choices.days[order[at]];
      if (day > days[likeOf[product]] || Number.isNaN(days[likeOf[product]])) days[likeOf[product]] = day;
    }
    starts[shopper + 1] = count;
    const own = count - starts[shopper];
    if (own > 0) weights[shopper] = Math.ceil(GRAIN / Math.sqrt(own)) / GRAIN;
  }
  return { starts, products: liked.subarray(0, count), weights, recency: recencyOf(days.subarray(0, count)) };
}

export function likesOfShopper({ starts, products }: Likes, shopper: number): Int32Array {
  return products.subarray(starts[shopper], starts[shopper + 1]);
}

/** Halves with each year of age, and averages 1, which is also what a like without a date gets. */
function recencyOf(days: Float64Array): Float64Array {
  const dated = days.filter((day) => !Number.isNaN(day)).toSorted();
  if (dated.length === 0) return days.fill(1);
  // Not the very last date, which may be a slip of the keyboard.
  const now = dated[Math.floor(0.99 * (dated.length - 1))];
  const fade = (day: number) => Math.max(LEAST_RECENCY, 2 ** (Math.min(0, day - now) / HALF_LIFE));
  const mean = sum(dated.map(fade)) / dated.length;
  return days.map((day) => (Number.isNaN(day) ? 1 : Math.round((GRAIN * fade(day)) / mean) / GRAIN));
}

export function observedScale(ratings: Float64Array): [number, number] {
  let lowest = Infinity;
  let highest = -Infinity;
  for (let index = 0; index < ratings.length; index++) {
    if (ratings[index] < lowest) lowest = ratings[index];
    if (ratings[index] > highest) highest = ratings[index];
  }
  return [lowest, highest];
}

/** How many shoppers liked each product: all of them, or those given. */
export function likeCounts(
  { starts, products }: Likes,
  productCount: number,
  shoppers?: ArrayLike<number>,
): Float64Array {
  const counts = new Float64Array(productCount);
  for (let index = 0, size = shoppers?.length ?? starts.length - 1; index < size; index++) {
    const shopper = shoppers ? shoppers[index] : index;
    for (let like = starts[shopper], end = starts[shopper + 1]; like < end; like++) counts[products[like]]++;
  }
  return counts;
}

/** The best-seller list. Recent sales count for more here too, or following a trend would look like a loss. */
export function recentLikes({ products, recency }: Likes, productCount: number): Float64Array {
  const recent = new Float64Array(productCount);
  products.forEach((product, like) => (recent[product] += recency[like]));
  return recent;
}

export function choicesWhere(choices: Choices, keeps: (choice: number) => boolean): Choices {
  const kept = (_: number, choice: number) => keeps(choice);
  const { shoppers, products, ratings, days } = choices;
  return {
    ...choices,
    shoppers: shoppers.filter(kept),
    products: products.filter(kept),
    ratings: ratings.filter(kept),
    days: days.filter(kept),
  };
}
