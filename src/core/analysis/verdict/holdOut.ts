import { type Column, columnOf, takeRows, cellOf } from "../../shop/column.ts";
import type { Shop } from "../../shop/shop.ts";
import { range } from "../../lib/numbers.ts";
import { byText, keyOf } from "../../lib/text.ts";
import { isUnknown } from "../../shop/cells.ts";
import { likesOf, likesOfShopper } from "../../shop/likes.ts";
import { shuffled, hashOf } from "../../lib/hash.ts";
import { facetsOf, offersOf, typeFacetOf } from "../../shop/facets.ts";
import { isSellable } from "../../shop/product.ts";

const FOLDS = 5;
/** With this many tested, a further fold narrows the interval by little. */
const ENOUGH_TESTED = 2000;
/** Each test shopper costs a pass over the catalog, so their number is capped. */
const MOST_TESTED = 4000;
const WORD = /[\p{L}\p{N}]+/gu;

/** Cuts shuffled shoppers into the groups to hold out in turn: all five fifths of a small shop, part of one of a large. */
export function testFolds(shoppers: number[]): number[][] {
  const size = Math.min(MOST_TESTED, Math.ceil(shoppers.length / FOLDS));
  return range(Math.min(FOLDS, Math.ceil(ENOUGH_TESTED / size)))
    .map((fold) => shoppers.slice(fold * size, (fold + 1) * size))
    .filter(({ length }) => length > 0);
}

/** The shop as if these shoppers had never come: no choice, review or answer of theirs is left. */
export function withoutShoppers(shop: Shop, shoppers: number[]): Shop {
  const gone = new Uint8Array(shop.shopperIds.length);
  for (const shopper of shoppers) gone[shopper] = 1;
  const { choices } = shop;
  const stays = (_: number, choice: number) => !gone[choices.shoppers[choice]];
  return {
    ...shop,
    shopperAttributes: shop.shopperAttributes.map((attribute) => {
      const codes = attribute.codes.slice();
      for (const shopper of shoppers) codes[shopper] = 0;
      return { ...attribute, codes };
    }),
    choices: {
      ...choices,
      shoppers: choices.shoppers.filter(stays),
      products: choices.products.filter(stays),
      ratings: choices.ratings.filter(stays),
      days: choices.days.filter(stays),
    },
    reviewTexts: shop.reviewTexts.filter(({ shopper }) => !gone[shopper]),
    visits: shop.visits?.filter(({ shopper }) => !gone[shopper]),
  };
}

/**
 * What these shoppers can tell a finder, a row each, as a shoppers file would hold it. There is no column for a
 * filter, and a review loses the words of its product's name: both would be read off the purchase. Her replies in
 * the widget are left out too, since what she bought followed from what was shown for them.
 */
export function answersOf(shop: Shop, shoppers: number[]): Column[] {
  const rows = Int32Array.from(shoppers);
  const attributes = shop.shopperAttributes.map((attribute) => ({
    ...takeRows(attribute, rows),
    name: attribute.column ?? attribute.name,
  }));
  if (shop.reviewTexts.length === 0) return attributes;
  const reviews = Map.groupBy(shop.reviewTexts, ({ shopper }) => shopper);
  const texts = shoppers.map((shopper) =>
    (reviews.get(shopper) ?? [])
      .map(({ product, text }) => withoutName(text, shop.products[product].name))
      .toSorted(byText)
      .join("\n"),
  );
  return [columnOf("text", texts), ...attributes];
}

function withoutName(text: string, name: string): string {
  const named = new Set(name.toLowerCase().match(WORD));
  return text.replaceAll(WORD, (word) => (named.has(word.toLowerCase()) ? "" : word));
}

const TOP = 5;

/** Those who liked something that is on sale, shuffled; what each liked, as places among the sellable; how far down counts. */
export function testShoppersOf(shop: Shop, salt: number) {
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

/** What a test shopper is after: products that she liked, and a ranking cut down to those that she would be shown. */
export type TypeConstraint = { liked: number[]; shown: (scores: ArrayLike<number>) => ArrayLike<number> };

/**
 * A visitor says which type of product she wants, so guessing it is no credit to anyone. Each test shopper is given
 * the type of one product that she liked, and every method is judged within it. Products are places among the sellable.
 */
export function withGivenType(
  shop: Shop,
  shoppers: number[],
  likedBy: (shopper: number) => number[],
): { column: Column; quests: TypeConstraint[] } {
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

export function sellableIn({ products }: Shop): number[] {
  return range(products.length).filter((product) => isSellable(products[product]));
}
