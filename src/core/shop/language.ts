import { indexOfMax } from "../lib/numbers.ts";
import { listingsOf } from "./listing.ts";
import type { Catalog } from "./shop.ts";

export const LANGUAGES = ["en", "de", "fr", "es", "pt"] as const;

/** A language in which Asktree can write a draft. */
export type Language = (typeof LANGUAGES)[number];

export type InEachLanguage = Record<Language, string>;

export function inEach(en: string, de: string, fr: string, es: string, pt: string): InEachLanguage {
  return { en, de, fr, es, pt };
}

/** The language of a BCP 47 tag, if Asktree can write it. */
export function knownLanguage(tag = ""): Language | undefined {
  return LANGUAGES.find((language) => language === tag.split("-")[0]);
}

/** Common words of each language that are rare in the others. */
const MARKERS: Record<Language, string> = {
  en: "the and with for your this that is of to from are it men women",
  de: "der die das und mit für ist ein eine von aus zu nicht sie damen herren",
  fr: "le les et pour avec est une du au aux sur votre dans vous femme homme",
  es: "el los las y con una del es su tu en al sus más hombre mujer",
  pt: "os com uma um do da dos é seu sua em ao não você são",
};
/** For a catalog whose texts are too bare to tell. */
const HEADERS: [Language, RegExp][] = [
  ["de", /^(kategorie|produktart|farbe|größe|marke)$/i],
  ["fr", /^(catégorie|couleur|taille|marque)$/i],
  ["es", /^(categoría|talla|tamaño)$/i],
  ["pt", /^(cor|tamanho)$/i],
];
/** Placeholder Latin has an "et" and an "est", but no more. */
const LEAST_MARKERS = 3;
const SAMPLED_PRODUCTS = 300;
const SAMPLED_LENGTH = 600;

/** The language of the catalog's titles, types and descriptions; English where they do not show one. */
export function languageOf({
  products,
  productAttributes,
}: { products: { id: string; name: string }[] } & Pick<Catalog, "productAttributes">): Language {
  const stride = Math.ceil(products.length / SAMPLED_PRODUCTS);
  const texts = listingsOf(products, productAttributes, stride).map(({ title, type, description }) =>
    `${title} ${type} ${description.slice(0, SAMPLED_LENGTH)}`.toLowerCase().split(/\P{L}+/u),
  );
  const counts = LANGUAGES.map((language) => {
    const markers = new Set(MARKERS[language].split(" "));
    const found = texts.flatMap((words) => words.filter((word) => markers.has(word)));
    return new Set(found).size >= LEAST_MARKERS ? found.length : 0;
  });
  const best = indexOfMax(counts);
  // A few names such as "Los Angeles" make no catalog Spanish.
  if (counts[best] >= texts.length / 2) return LANGUAGES[best];
  return HEADERS.find(([, header]) => productAttributes.some(({ name }) => header.test(name)))?.[0] ?? "en";
}

/** Whether a name's noun comes last, as in "bike lock", or first, as in "candado de bicicleta". */
export function endsWithNoun(language: Language): boolean {
  return language === "en" || language === "de";
}
