import { type Language, languageOf } from "../../shop/language.ts";
import { listingsOf } from "../../shop/listing.ts";
import type { Catalog } from "../../shop/shop.ts";
import { classify } from "../library/classify.ts";
import { GENERAL, type Kind, kindsOf } from "../library/kinds.ts";
import type { Answer, MatchSettings } from "../question.ts";
import { stemsOf } from "./stems.ts";

/** An answer or a type of the library, in the catalog's language. A type has no `advice`. */
export type KnownAnswer = {
  answer: Answer;
  advice?: MatchSettings;
  /** The same in English, in which a merchandiser anywhere may type. */
  english?: Answer;
  /** The stems that go without saying where it is asked: "hair", under "What is your hair like?". */
  implied: string[];
};

/** What the library knows about one shop. */
export type Knowledge = { language: Language; known: KnownAnswer[] };

const SAMPLED_PRODUCTS = 400;
/** A kind with a smaller share of the products is more likely a misreading. */
const LEAST_SHARE = 0.03;

/** The answers and types of the kinds of shop that this is, its main kind's first, and then the general answers. */
export function knowledgeOf(catalog: Catalog): Knowledge {
  const language = languageOf(catalog);
  const library = catalog.library?.() ?? {};
  const kinds = kindsOf(library, language);
  const stride = Math.ceil(catalog.products.length / SAMPLED_PRODUCTS);
  const listings = listingsOf(catalog.products, catalog.productAttributes, stride);
  const classes = classify(listings, library, language).filter((found) => found !== undefined);
  const own = [...Map.groupBy(classes, ({ kind }) => kind)]
    .filter(([, { length }]) => length >= LEAST_SHARE * listings.length)
    .toSorted((a, b) => b[1].length - a[1].length)
    .map(([kind]) => kind);

  const inEnglish = new Map(kindsOf(library, "en").flatMap((kind) => [...answersOf(kind, "en")]));
  const byId = new Map(
    [...own, ...kinds.filter(({ id }) => id === GENERAL)].flatMap((kind) => [...answersOf(kind, language)]),
  );
  return { language, known: [...byId].map(([id, known]) => ({ ...known, english: inEnglish.get(id)?.answer })) };
}

function answersOf({ id, name, types, questions }: Kind, language: Language): Map<string, KnownAnswer> {
  const answers = new Map<string, KnownAnswer>();
  for (const { question } of questions) {
    const implied = stemsOf(`${name} ${question.text}`, language);
    for (const answer of question.answers)
      answers.set(`${question.id}:${answer.id}`, { answer, advice: question.advice, implied });
  }
  for (const answer of types) answers.set(`${id}:${answer.id}`, { answer, implied: [] });
  return answers;
}
