import { isUnknown } from "../../shop/cells.ts";
import type { Shop } from "../../shop/shop.ts";
import { range } from "../../lib/numbers.ts";
import { likesOf, likesOfShopper } from "../../shop/likes.ts";
import { sellableIn } from "./contest.ts";
import { shuffled } from "../../lib/hash.ts";

const TOP = 5;

/** Those who liked something that is on sale, shuffled; what each liked, as places among the sellable; how far down counts. */
export function likersOf(shop: Shop, salt: number) {
  const likes = likesOf(shop.choices, shop.shopperIds.length, shop.products.length);
  const sellable = new Map(sellableIn(shop).map((product, place) => [product, place]));
  const likedBy = (shopper: number) =>
    [...likesOfShopper(likes, shopper)].flatMap((product) => sellable.get(product) ?? []);
  const likesAny = (shopper: number) => {
    for (let like = likes.starts[shopper]; like < likes.starts[shopper + 1]; like++)
      if (sellable.has(likes.products[like])) return true;
    return false;
  };
  const likers = shuffled(range(shop.shopperIds.length).filter(likesAny), shop.shopperIds, salt);
  // Five of six products would be no test.
  return { likes, likers, likedBy, top: Math.max(1, Math.min(TOP, Math.floor(sellable.size / 2))) };
}

/** A live visitor answers, so a past shopper of whom nothing is known cannot stand in for one. */
export function canAnswer({ shopperAttributes, reviewTexts }: Shop): (shopper: number) => boolean {
  const reviewers = new Set(reviewTexts.map(({ shopper }) => shopper));
  const columns = shopperAttributes
    .filter(({ type }) => type !== "text")
    .map(({ values, codes }) => ({ codes, unknown: values.map(isUnknown) }));
  return (shopper) => reviewers.has(shopper) || columns.some(({ codes, unknown }) => !unknown[codes[shopper]]);
}
