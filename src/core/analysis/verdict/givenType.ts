import { cellOf, type Column, columnOf } from "../../shop/column.ts";
import type { Shop } from "../../shop/shop.ts";
import { facetsOf, offersOf, typeFacetOf } from "../../shop/facets.ts";
import { hashOf } from "../../lib/hash.ts";
import { keyOf } from "../../lib/text.ts";

/** What a test shopper is after: products that she liked, and a ranking cut down to those that she would be shown. */
export type Quest = { liked: number[]; shown: (scores: ArrayLike<number>) => ArrayLike<number> };

/**
 * A visitor says which type of product she wants, so guessing it is no credit to anyone. Each test shopper is given
 * the type of one product that she liked, and every method is judged within it. Products are places among the sellable.
 */
export function withGivenType(
  shop: Shop,
  shoppers: number[],
  likedBy: (shopper: number) => number[],
): { column: Column; quests: Quest[] } {
  const offers = offersOf(shop);
  const facet = typeFacetOf(facetsOf(shop, offers));
  const types = [
    ...new Map(offers.map(({ product }, offer) => [product, facet ? keyOf(cellOf(facet, offer)) : ""])).values(),
  ];
  const wanted = shoppers.map((shopper) => {
    const liked = likedBy(shopper).toSorted((a, b) => a - b);
    return types[liked[hashOf(shop.shopperIds[shopper]) % liked.length]];
  });
  return {
    column: columnOf("filter:type", wanted),
    quests: wanted.map((type, row) => ({
      liked: likedBy(shoppers[row]).filter((product) => types[product] === type),
      shown: (scores) => types.map((other, product) => (other === type ? scores[product] : -Infinity)),
    })),
  };
}
