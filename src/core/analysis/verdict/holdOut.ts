import { type Column, columnOf, takeRows } from "../../shop/column.ts";
import type { Shop } from "../../shop/shop.ts";
import { range } from "../../lib/numbers.ts";
import { byText } from "../../lib/text.ts";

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
