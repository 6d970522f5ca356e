import type { Bundle } from "../../walk/bundle.ts";
import { withOwnWords, type WordTable } from "../../walk/ownWords.ts";
import { rank } from "../../walk/rank.ts";
import type { Position } from "../../walk/walk.ts";
import type { Fit } from "../finder/fit.ts";
import { askedIn } from "../finder/interview.ts";

/** Per telling word: the products, as the fit numbers them, that it says most for or against, and its evidence. */
export type OwnWords = { word: string; products: number[]; evidence: number[] }[];

export const TEXT_COLUMN = "text";

/** What was learned of words, for the products on sale. The text counts as one of `maxQuestions` screens. */
export function wordTableOf(bundle: Bundle, fit: Fit, maxQuestions: number): WordTable {
  const placeOf = new Map(bundle.products.map(({ id }, place) => [id, place]));
  const places = fit.productIds.map((id) => placeOf.get(id));
  const words = (fit.ownWords ?? []).flatMap(({ word, products, evidence }) => {
    const onSale = products.flatMap((product, at) => {
      const place = places[product];
      return place === undefined ? [] : { place, evidence: evidence[at] };
    });
    // A word that speaks for nothing on sale may name a product that is not public.
    return onSale.length > 0 ? { word, onSale } : [];
  });
  return {
    words: words.map(({ word }) => word),
    counts: words.map(({ onSale }) => onSale.length),
    gaps: words.flatMap(({ onSale }) => onSale.map(({ place }, at) => place - (at > 0 ? onSale[at - 1].place : 0))),
    evidence: words.flatMap(({ onSale }) => onSale.map(({ evidence }) => evidence)),
    tags: fit.questions.flatMap(({ source, answers, whether }, question) =>
      source === "reviews"
        ? {
            question,
            phrases: (whether?.question.answers ?? answers).map(({ phrases = [] }) => phrases),
            whether: whether?.answers,
          }
        : [],
    ),
    screens: maxQuestions - 1,
  };
}

/** Ranks by all of a shopper's words, as the widget's box does. */
export function ownWordsRanker(bundle: Bundle, fit: Fit, maxQuestions: number) {
  const table = wordTableOf(bundle, fit, maxQuestions);
  return (position: Position, text: string, top: number) => {
    const worded = withOwnWords(bundle, position, table, text);
    return {
      asked: [[TEXT_COLUMN], ...askedIn(worded.position, fit.questions)],
      products: rank(worded.bundle, worded.position, top),
    };
  };
}
