import { keySet, tokensOf, wordKey } from "../../../walk/phrases.ts";
import type { Shop } from "../../shop/shop.ts";
import { keyOf } from "../../lib/text.ts";
import type { Corpus } from "./corpus.ts";
import { MINE } from "./english.ts";
import type { Term } from "./terms.ts";
import type { ReviewAnalysis } from "./reviewAnalysis.ts";

const BRAND_COLUMN = /\b(brand|vendor|make|maker|manufacturer|model|marke|hersteller|marque|marca)\b/;
const TYPE_COLUMN = /\b(type|category|categories|kind|style)\b/;
/** German capitalises every noun, but puts these before no name. */
const GERMAN_ARTICLES = keySet("der die das den dem ein eine einen mein meine meinen meiner zum zur im beim");
/** These come before a brand or a model ("the XL") more often than before a feature ("with SPF"). */
const OWNING = keySet("a an the my our this than");

/** Tells the names of people, places, brands and products from everyday words, by their capitals and the catalog. */
export function namesIn({ words, spelled, spellings, keys }: Corpus, shop: Shop) {
  const shapes = spellings.map(shapeOf);
  const wordsOf = (texts: string[]) => new Set(texts.flatMap((text) => tokensOf(text).map(wordKey)));
  const wordsUnder = (header: RegExp) =>
    wordsOf(shop.productAttributes.flatMap(({ name, values }) => (header.test(keyOf(name)) ? values : [])));
  const titles = wordsOf(shop.products.map(({ name }) => name));
  const brands = wordsUnder(BRAND_COLUMN);
  // "Hybrid" often has a capital, from the names that it is part of, but the catalog knows it as a description.
  const described = wordsOf(
    shop.productAttributes.flatMap(({ name, type, values }) =>
      type === "category" && !BRAND_COLUMN.test(keyOf(name)) ? values : [],
    ),
  );
  // Only after a word in small letters does a capital mean anything: not at a sentence's start, or in a heading.
  const followsLowerCase = (place: number) => shapes[spelled[place - 1]] === "small";
  const capitals = spelled.filter(
    (spelling, place) => shapes[spelling] === "capital" && followsLowerCase(place),
  ).length;
  const cased = capitals > 0.002 * words.length;

  const usesOf = (term: Term) => {
    const places = term.places.filter(followsLowerCase);
    const share = (test: (place: number) => boolean) => places.filter(test).length / (places.length || 1);
    return term.words.map((word, offset) => ({
      key: keys[word],
      capital: share((place) => shapes[spelled[place + offset]] === "capital"),
      acronym: share((place) => shapes[spelled[place + offset]] === "acronym"),
      after: (cues: Set<string>) => share((place) => cues.has(keys[words[place + offset - 1]])),
      unknown: places.length === 0 && term.places.every((place) => shapes[spelled[place + offset]] === "capital"),
    }));
  };

  return {
    /** Whether shoppers here write names with capitals at all. */
    cased,
    /** The words in the catalog's product types. */
    types: wordsUnder(TYPE_COLUMN),
    isName(term: Term): boolean {
      if (term.places.length === 0) return false;
      const uses = usesOf(term);
      if (uses.filter(({ acronym }) => acronym > 0.5).length > 1) return true;
      return uses.some(({ key, capital, acronym, after, unknown }) => {
        if (/\p{L}\d/u.test(key)) return titles.has(key) || titles.has(key.replace(/(?<=\p{L}{2})\d+$/u, ""));
        if (acronym > 0.5) return titles.has(key) || brands.has(key) || after(OWNING) > 0.6 || after(MINE) > 0.1;
        // The "face" of The North Face is an everyday word, and is seldom written with a capital.
        if (brands.has(key) && !described.has(key) && (!cased || capital >= 0.15)) return true;
        return unknown || (capital > (described.has(key) ? 0.8 : 0.4) && after(GERMAN_ARTICLES) < 0.25);
      });
    },
    isAcronym: (term: Term) => usesOf(term).some(({ acronym }) => acronym > 0.5),
    isEveryday: (term: Term) =>
      usesOf(term).every(({ key, capital, acronym }) => capital + acronym <= 0.25 && !titles.has(key)),
  };
}

function shapeOf(spelling: string): "small" | "capital" | "acronym" | "other" {
  if (/^\p{Ll}/u.test(spelling)) return "small";
  if (/^\p{Lu}\p{Ll}/u.test(spelling)) return "capital";
  return /^\p{Lu}./u.test(spelling) ? "acronym" : "other";
}

const ARTICLES = keySet("a an the this");
/** Leaves room for a slip such as "at the Emma event". */
const MOST_WITH_ARTICLE = 0.05;

/** Whether a term may be a person's name. Those of models and brands often follow an article: "the Hemi". */
export function mayBePerson(
  { corpus: { keys, words }, names }: Pick<ReviewAnalysis, "corpus" | "names">,
  term: Term,
): boolean {
  const withArticle = term.places.filter((place) => ARTICLES.has(keys[words[place - 1]]));
  return withArticle.length <= MOST_WITH_ARTICLE * term.places.length && names.isName(term);
}
