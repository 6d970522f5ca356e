import { indexOfMax, sum } from "../lib/numbers.ts";
import { listingsOf } from "./listing.ts";
import type { Catalog } from "./shop.ts";

export const LANGUAGES = ["en", "de", "fr", "es", "pt"] as const;

/** A language in which Asktree can write a draft. */
export type Language = (typeof LANGUAGES)[number];

/** Common words of each language that are rare in the others. */
const MARKERS: Record<Language, string> = {
  en: "the and with for your this that is of to from are it men women",
  de: "der die das und mit für ist ein eine von aus zu nicht sie damen herren",
  fr: "le les et pour avec est une du au aux sur votre dans vous femme homme",
  es: "el los las y con una del es su tu en al sus más hombre mujer",
  pt: "os com uma um do da dos é seu sua em ao não você são",
};
const SAMPLED_PRODUCTS = 300;
const SAMPLED_LENGTH = 600;

/** The language of the catalog's titles, types and descriptions; English where they do not show one. */
export function languageOf({ products, productAttributes }: Pick<Catalog, "products" | "productAttributes">): Language {
  const stride = Math.ceil(products.length / SAMPLED_PRODUCTS);
  const texts = listingsOf(products, productAttributes, stride).map(({ title, type, description }) =>
    `${title} ${type} ${description.slice(0, SAMPLED_LENGTH)}`.toLowerCase().split(/\P{L}+/u),
  );
  const counts = LANGUAGES.map((language) => {
    const markers = new Set(MARKERS[language].split(" "));
    return sum(texts.map((words) => words.filter((word) => markers.has(word)).length));
  });
  const best = indexOfMax(counts);
  // A few names such as "Los Angeles" make no catalog Spanish.
  return counts[best] >= texts.length / 2 ? LANGUAGES[best] : "en";
}
