import type { Choices } from "../../shop/shop.ts";
import type { TrainingData } from "../method.ts";
import { likeCounts } from "../../shop/likes.ts";

/** Gives, per product, what a group of shoppers thinks of it: NaN where they say nothing. */
export type Merits = (shoppers: Int32Array) => Float64Array;

/** Ratings are summed as whole multiples of this, so their order cannot matter. */
const GRAIN = 1024;

/** The mean rating (§3.1) or, where most choices carry none, how many chose the product (§1, the cameras). */
export function meritsOf({ shop, likes }: TrainingData): Merits {
  return isRated(shop.choices)
    ? meanRatings(shop.choices, shop.shopperIds.length, shop.products.length)
    : (shoppers) => likeCounts(likes, shop.products.length, shoppers);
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
  return (shoppers: Int32Array) => {
    const totals = new Float64Array(productCount);
    const counts = new Int32Array(productCount);
    for (let index = 0; index < shoppers.length; index++) {
      for (let choice = last[shoppers[index]]; choice >= 0; choice = previous[choice]) {
        totals[products[choice]] += Math.round(GRAIN * ratings[choice]);
        counts[products[choice]]++;
      }
    }
    return totals.map((total, product) => total / (GRAIN * counts[product]));
  };
}
