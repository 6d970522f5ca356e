import { type Column, columnOf, takeRows, cellOf } from "../../shop/column.ts";
import type { Shop } from "../../shop/shop.ts";
import { range } from "../../lib/numbers.ts";
import { byText, keyOf, tally } from "../../lib/text.ts";
import { isUnknown } from "../../shop/cells.ts";
import { likesOf, likesOfShopper, choicesWhere } from "../../shop/likes.ts";
import { shuffled, hashOf } from "../../lib/hash.ts";
import { facetsOf, offersOf, typeFacetOf } from "../../shop/facets.ts";
import { isSellable } from "../../shop/product.ts";
import { type Progress, stage } from "../../lib/progress.ts";
import { lazily } from "../../lib/memo.ts";
import { topAmong } from "./metrics.ts";
import { isRetained, personOf } from "../../shop/retained.ts";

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
  for (let row = shop.retained?.first ?? gone.length; row < gone.length; row++)
    if (gone[personOf(shop, row)]) gone[row] = 1;

  return {
    ...shop,
    shopperAttributes: shop.shopperAttributes.map((attribute) => {
      const codes = attribute.codes.slice();
      for (const shopper of shoppers) codes[shopper] = 0;
      return { ...attribute, codes };
    }),
    choices: choicesWhere(shop.choices, (choice) => !gone[shop.choices.shoppers[choice]]),
    reviewTexts: shop.reviewTexts.filter(({ shopper }) => !gone[shopper]),
    visits: shop.visits?.filter(({ shopper }) => !gone[shopper]),
  };
}

/**
 * What these shoppers can tell a finder, a row each, as a shoppers file would hold it. There is no column for a
 * filter, and a review loses the words of its product's name: both would be read off the purchase. Replies in
 * the widget are left out too, since what was bought followed from what was shown for them.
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

/** Past shoppers put to a finder, a row each. Products are places among the sellable. */
export type TestBatch = {
  answers: Column[];
  /** What each liked, within the given type if there is one. */
  liked: number[][];
  /** The products that each is judged among, in order: all, or those of the given type. */
  among: number[][];
};

export type TestShoppers = ReturnType<typeof testShoppersOf>;

/** The shoppers who liked something that is on sale, shuffled, and how to test a finder on them. */
export function testShoppersOf(shop: Shop, salt: number) {
  const likes = likesOf(shop.choices, shop.shopperIds.length, shop.products.length);
  const sellable = new Map(sellableIn(shop).map((product, place) => [product, place]));
  const likedBy = (shopper: number) =>
    [...likesOfShopper(likes, shopper)].flatMap((product) => sellable.get(product) ?? []);
  const likesAny = (shopper: number) =>
    !isRetained(shop, shopper) && likesOfShopper(likes, shopper).some((product) => sellable.has(product));
  const shoppers = shuffled(range(shop.shopperIds.length).filter(likesAny), shop.shopperIds, salt);
  const types = lazily(() => typesIn(shop));
  /** How many products the middling shopper's type has. */
  const typeSize = () => {
    const sizes = new Map(tally(types()));
    const met = shoppers
      .slice(0, MOST_TESTED)
      .flatMap(likedBy)
      .map((product) => sizes.get(types()[product]) ?? 0);
    return (
      Int32Array.from(met)
        .toSorted()
        .at(met.length >> 1) ?? sellable.size
    );
  };
  return {
    likes,
    likedBy,
    shoppers,
    types,
    /** How far down a list counts as a hit. If `typed`, the list holds one type's products. */
    topFor: (typed: boolean) => topAmong(typed ? typeSize() : sellable.size),
  };
}

/** The type of each product on sale. */
function typesIn(shop: Shop): string[] {
  const offers = offersOf(shop);
  const facet = typeFacetOf(facetsOf(shop, offers));
  return [...new Map(offers.map(({ product }, offer) => [product, facet ? keyOf(cellOf(facet, offer)) : ""])).values()];
}

/**
 * A real shopper says which type of product is wanted, so guessing it earns no credit. If `typed`, each test shopper is
 * given the type of one liked product, and every method is judged within that type.
 */
export function testBatch(shop: Shop, tests: TestShoppers, shoppers: number[], typed: boolean): TestBatch {
  const [answers, liked] = [answersOf(shop, shoppers), shoppers.map(tests.likedBy)];
  const types = typed ? tests.types() : sellableIn(shop).map(() => "");
  const byType = Map.groupBy(range(types.length), (product) => types[product]);
  const given = liked.map(
    (own, row) => types[own.toSorted((a, b) => a - b)[hashOf(shop.shopperIds[shoppers[row]]) % own.length]],
  );
  return {
    answers: typed ? [...answers, columnOf("filter:type", given)] : answers,
    liked: liked.map((own, row) => own.filter((product) => types[product] === given[row])),
    among: given.map((type) => byType.get(type) ?? []),
  };
}

/** Holds out each fold of `shoppers` in turn, or `most` of it: gives the rest of the shop, the fold, and its part of the progress. */
export function* heldOutFolds(shop: Shop, shoppers: number[], progress: Progress, most = Infinity) {
  const folds = testFolds(shoppers).map((fold) => fold.slice(0, most));
  for (const [index, fold] of folds.entries())
    yield {
      rest: withoutShoppers(shop, fold),
      fold,
      part: stage(progress, index / folds.length, (index + 1) / folds.length),
    };
}

/** A real shopper answers questions, so a past shopper of whom nothing is known cannot stand in for one. */
export function canAnswer({ shopperAttributes, reviewTexts }: Shop): (shopper: number) => boolean {
  const reviewers = new Set(reviewTexts.map(({ shopper }) => shopper));
  const columns = shopperAttributes
    .filter(({ type }) => type !== "text")
    .map(({ values, codes }) => ({ codes, unknown: values.map(isUnknown) }));
  return (shopper) => reviewers.has(shopper) || columns.some(({ codes, unknown }) => !unknown[codes[shopper]]);
}

export function sellableIn({ products }: Shop): number[] {
  return range(products.length).filter((product) => isSellable(products[product]));
}
