import { denials, tokensOf, wordKey } from "../../walk/phrases.ts";
import { type Bundle, FULL_WEIGHT } from "../../walk/bundle.ts";
import { isFilter } from "../../walk/fitting.ts";
import { rank } from "../../walk/rank.ts";
import type { Position } from "../../walk/walk.ts";
import type { Fit } from "../finder/fit.ts";
import { askedIn } from "../finder/interview.ts";

/** Per telling word: the products, as the fit numbers them, that it says most for or against, and its evidence. */
export type OwnWords = { word: string; products: number[]; evidence: number[] }[];

export const TEXT_COLUMN = "text";

/**
 * Ranks by all of a shopper's words. They take the place of the tags that were read from them, and count as one of
 * her `maxQuestions` screens.
 */
export function ownWordsRanker(bundle: Bundle, fit: Fit, maxQuestions: number) {
  const byWord = new Map(fit.ownWords?.map((entry) => [entry.word, entry]));
  const placeOf = new Map(bundle.products.map(({ id }, place) => [id, place]));
  const places = fit.productIds.map((id) => placeOf.get(id));
  // A step's own ranking would hide the words.
  const steps = bundle.steps.map((step) => ({ ...step, scores: undefined }));

  return (position: Position, text: string, top: number) => {
    const keys = tokensOf(text).map(wordKey);
    const denied = denials(keys);
    const belief = [...bundle.belief];
    for (const word of new Set(keys.filter((_, at) => !denied[at]))) {
      const entry = byWord.get(word);
      entry?.products.forEach((product, at) => {
        const place = places[product];
        if (place !== undefined) belief[place] += FULL_WEIGHT * entry.evidence[at];
      });
    }
    let screens = 1;
    const turns = position.turns.filter(
      ({ screen }) =>
        isFilter(bundle, screen) || (fit.questions[screen.question].source !== "reviews" && ++screens <= maxQuestions),
    );
    const kept = { ...position, turns };
    return {
      asked: [[TEXT_COLUMN], ...askedIn(kept, fit.questions)],
      products: rank({ ...bundle, belief, steps }, kept, top),
    };
  };
}
