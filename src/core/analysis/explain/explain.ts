import { type Bundle, SCORE_PER_NAT } from "../../../walk/bundle.ts";
import { isFilter } from "../../../walk/fitting.ts";
import { rank } from "../../../walk/rank.ts";
import { reasonsFor } from "../../../walk/reasons.ts";
import { advance, type Position, start, stepOf } from "../../../walk/walk.ts";
import { wordsOn } from "../../../walk/words.ts";
import { sum } from "../../lib/numbers.ts";
import { type RuleEffect, ruleEffects } from "../../publish/rules/effects.ts";
import { type AnswerText, answerTexts } from "./answerTexts.ts";

/** A change of less than about 5% is not worth mentioning. */
const SLIGHT = 0.05 * SCORE_PER_NAT;

type TurnEffect = AnswerText & {
  filter: boolean;
  /** Each answer chosen, and the score that it added. */
  chosen: { label: string; lift: number }[];
  /** What the boxes left empty added between them. */
  empty: number;
  /** The product's place once this was answered. */
  place: number;
};

/** The start, every lift and every `empty` add up to the product's score. */
export type Explanation = { start: { score: number; place: number }; turns: TurnEffect[]; rules: RuleEffect[] };

/** Explains the place of any product that is on offer at this position. */
export function explainer(bundle: Bundle, position: Position): (product: number) => Explanation {
  const stages = [start(bundle)];
  for (const { reply } of position.turns) stages.push(advance(bundle, stages[stages.length - 1], reply));
  const rankings = stages.map((stage) => rank(bundle, stage, Infinity));
  const texts = answerTexts(bundle, position);
  const initial = bundle.steps[stepOf(position)].scores ?? bundle.belief;

  return (product) => {
    const reasons = reasonsFor(bundle, position, product);
    const turns = position.turns.flatMap(({ screen, reply }, turn) => {
      const own = reasons.filter((reason) => reason.turn === turn);
      const { labels } = wordsOn(bundle, screen, position.turns.slice(0, turn));
      if (!reply) return [];
      return {
        ...texts[turn],
        filter: isFilter(bundle, screen),
        chosen: own.filter(({ ticked }) => ticked).map(({ place, lift }) => ({ label: labels[place], lift })),
        empty: sum(own.map(({ ticked, lift }) => (ticked ? 0 : lift))),
        place: rankings[turn + 1].indexOf(product) + 1,
      };
    });
    return {
      start: { score: initial[product], place: rankings[0].indexOf(product) + 1 },
      turns,
      rules: ruleEffects(bundle, position, product),
    };
  };
}

/** Up, down or neither: 1, -1 or 0. */
export function directionOf(lift: number): number {
  return Math.abs(lift) < SLIGHT ? 0 : Math.sign(lift);
}

/** A score is the logarithm of a chance, so what is added to it multiplies the chance. */
export function liftText(lift: number): string {
  const times = Math.exp(lift / SCORE_PER_NAT);
  if (directionOf(lift) === 0) return "no real change";
  if (times >= 1.95) return `${times.toLocaleString("en", { maximumSignificantDigits: 2 })}× as likely`;
  if (times > 1) return `${Math.round(100 * (times - 1))}% more likely`;
  return `${Math.min(99, Math.round(100 * (1 - times)))}% less likely`;
}
