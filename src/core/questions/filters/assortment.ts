import { lazily } from "../../lib/memo.ts";
import { type Language, languageOf } from "../../shop/language.ts";
import { listingsOf } from "../../shop/listing.ts";
import { accentRestorer, tidyLabel } from "./labels.ts";
import type { Shop } from "../../shop/shop.ts";
import { range, sum } from "../../lib/numbers.ts";
import type { Question } from "../question.ts";
import { type CatalogOffer, type Facet, facetOfFilter, facetsOf, offersOf } from "../../shop/facets.ts";
import { offerReader } from "./offerReader.ts";

/** What can be bought, and how much each offer is in demand. Offers go by their index here. */
export type Assortment = {
  shop: Shop;
  offers: CatalogOffer[];
  facets: Facet[];
  demand: number[];
  /** The language that filters are worded in. */
  language: Language;
  /** The words of its titles and descriptions. */
  words: () => Set<string>;
  /** A value as a shopper should read it. */
  tidy: (value: string) => string;
};

/** `chances` is P(product); a product's offers share its chance. */
export function assortmentOf(shop: Shop, chances: Float64Array, language = languageOf(shop)): Assortment {
  const offers = offersOf(shop);
  const counts = new Int32Array(chances.length);
  for (const { product } of offers) counts[product]++;
  const words = lazily(() => {
    const texts = listingsOf(shop.products, shop.productAttributes).map(
      ({ title, description }) => `${title} ${description}`,
    );
    const found = new Set<string>();
    for (const text of texts) for (const word of text.toLowerCase().match(/\p{L}{4,}/gu) ?? []) found.add(word);
    return found;
  });
  const withAccents = lazily(() => accentRestorer(words()));
  return {
    shop,
    offers,
    facets: facetsOf(shop, offers),
    demand: offers.map(({ product }) => chances[product] / counts[product]),
    language,
    words,
    tidy: (value) =>
      tidyLabel(language !== "en" && value === value.toLowerCase() ? withAccents()(value) : value, language),
  };
}

export function demandFor({ demand }: Assortment, offers: number[]): number {
  return sum(offers.map((offer) => demand[offer]));
}

export function productsIn(assortment: Assortment, offers: number[]): number[] {
  return [...new Set(offers.map((offer) => assortment.offers[offer].product))];
}

/** One offer of each product, so that a product with many variants counts once. */
export function oneEach(assortment: Assortment, offers: number[]): number[] {
  return [...new Map(offers.map((offer) => [assortment.offers[offer].product, offer])).values()];
}

/** What a filter looks at, unless that has left the catalog. */
export function facetFor({ facets }: Assortment, { filter }: Question): Facet | undefined {
  return filter && facetOfFilter(facets, filter);
}

/** For each answer of a filter, those of `offers` that fit it. */
export function splitter(assortment: Assortment, question: Question): (offers: number[]) => number[][] {
  const facet = facetFor(assortment, question);
  if (!facet) return () => question.answers.map(() => []);
  const { values, codes } = facet;
  const read = offerReader(question);
  const fits: number[][] = [];
  return (offers) => {
    const parts = range(question.answers.length).map((): number[] => []);
    for (const offer of offers)
      for (const answer of (fits[codes[offer]] ??= read(values[codes[offer]]))) parts[answer].push(offer);
    return parts;
  };
}
