import type { Choices } from "../../shop/shop.ts";
import type { TrainingData } from "../method.ts";
import { pooled, type Pooler } from "../../questions/pools.ts";
import { likeCounts, likesOfShopper } from "../../shop/likes.ts";

/**
 * Gives, per product, what a group of shoppers thinks of it: NaN where they say nothing.
 * With a `pooler`, the products that few of them speak of have the merit of their pool.
 */
export type Merits = (shoppers: Int32Array, pooler?: Pooler) => Float64Array;

/** Ratings are summed as whole multiples of this, so their order cannot matter. */
const GRAIN = 1024;

/** The mean rating (§3.1) or, where most choices carry none, how many chose the product (§1, the cameras). */
export function meritsOf({ shop, likes }: TrainingData): Merits {
  if (isRated(shop.choices)) return meanRatings(shop.choices, shop.shopperIds.length, shop.products.length);
  return (shoppers, pooler) => {
    const counts = likeCounts(likes, shop.products.length, shoppers);
    const pools = pooler?.((note) => {
      for (const shopper of shoppers) for (const product of likesOfShopper(likes, shopper)) note(shopper, product);
    });
    return pools ? pooled(counts, pools) : counts;
  };
}

function isRated({ ratings }: Choices): boolean {
  const given = ratings.filter((rating) => !Number.isNaN(rating));
  return 2 * given.length >= ratings.length && given.some((rating) => rating !== given[0]);
}

function meanRatings({ shoppers: raters, products, ratings }: Choices, shopperCount: number, productCount: number) {
  // Each shopper's ratings as a linked list.
  const last = new Int32Array(shopperCount).fill(-1);
  const previous = new Int32Array(ratings.length);
  ratings.forEach((rating, choice) => {
    if (Number.isNaN(rating)) return;
    previous[choice] = last[raters[choice]];
    last[raters[choice]] = choice;
  });
  return (shoppers: Int32Array, pooler?: Pooler) => {
    const totals = new Float64Array(productCount);
    const counts = new Float64Array(productCount);
    for (let index = 0; index < shoppers.length; index++) {
      for (let choice = last[shoppers[index]]; choice >= 0; choice = previous[choice]) {
        totals[products[choice]] += Math.round(GRAIN * ratings[choice]);
        counts[products[choice]]++;
      }
    }
    const pools = pooler?.((note) => {
      for (const shopper of shoppers)
        for (let choice = last[shopper]; choice >= 0; choice = previous[choice]) note(shopper, products[choice]);
    });
    const [sums, given] = [totals, counts].map((row) => (pools ? pooled(row, pools) : row));
    return sums.map((total, product) => total / (GRAIN * given[product]));
  };
}
