import { FULL_WEIGHT } from "../../walk/bundle.ts";
import type { AdviceOption } from "../questions/library/chooseAdvice.ts";
import type { Question } from "../questions/question.ts";

/** In full weights. One sentence on the shopper's problem should outweigh a title that only fits the circumstances. */
const WEIGHTS = { need: 2.5, first: 2, other: 1.25 };
/** An answer that suits this share of the products has its question's weight. */
const USUAL_SHARE = 0.25;
const [LEAST, MOST] = [0.7, 1.5];

/**
 * The weight of each answer in a run of advice. The shopper's need (a problem or a job where one is asked, or else
 * the first question) should not easily be outvoted. An answer that few products suit says more than a common one.
 */
export function adviceWeights(run: AdviceOption[]): Map<Question, number[]> {
  const needs = run.filter(({ question: { advice } }) => advice?.concerns || advice?.broad);
  return new Map(
    run.map((option, place) => {
      const rank = needs.includes(option) ? "need" : place === 0 && needs.length === 0 ? "first" : "other";
      const weight = WEIGHTS[rank] * FULL_WEIGHT;
      const rarities = option.shares.map((share) => Math.min(MOST, Math.max(LEAST, (USUAL_SHARE / share) ** 0.25)));
      return [option.question, rarities.map((rarity) => Math.round(weight * rarity))];
    }),
  );
}
