import { indexOfMax, sum } from "../../lib/numbers.ts";
import { MAX_BOXES, type Question } from "../../questions/question.ts";
import type { PlanScreen } from "../../finder/plan.ts";
import type { ValidationVariable } from "./validationSet.ts";

/** A screen that could be asked: one pick-one variable, or the best boxes of a tick-any question. */
export type ScoredScreen = {
  variables: ValidationVariable[];
  weights: number[];
  /** Per like. */
  gain: number;
  /** Its gain is worth a shopper's click; and luck could hardly have given it. */
  helpful: boolean;
  sure: boolean;
};

/** A variable's gain at each weight, and the weight of the likes that it was measured on. */
export type VariableGain = { variable: ValidationVariable; gains: Float64Array; mass: number };

/** A question must gain more than chance would give it, and enough per like to be worth a shopper's click. */
const LEAST_GAIN = 1;
const LEAST_GAIN_PER_LIKE = 0.002;
const SURE = 3;

/** Each question's screen, best first. To be helpful, a finder's first must also beat the luck of being the best of many. */
export function scoredScreens(measures: VariableGain[], first: boolean): ScoredScreen[] {
  const scored = measures.map(({ variable, gains, mass }) => {
    const best = indexOfMax(gains);
    return { variable, mass, weight: best + 1, gain: gains[best] };
  });
  const screens = [...Map.groupBy(scored, ({ variable }) => variable.question).values()].map((rivals): ScoredScreen => {
    const best = rivals.toSorted((a, b) => b.gain - a.gain).slice(0, MAX_BOXES);
    const shown = best[0].gain > 0 ? best.filter(({ gain }) => gain > 0) : best;
    // Each further box is a further chance to look useful by luck.
    const luck = LEAST_GAIN * Math.max(1, shown.length / 2) + (first ? Math.log(measures.length) : 0);
    const gain = sum(shown.map((box) => box.gain));
    return {
      variables: shown.map(({ variable }) => variable),
      weights: shown.map(({ weight }) => weight),
      gain: gain / rivals[0].mass || 0,
      helpful: gain >= Math.max(luck, LEAST_GAIN_PER_LIKE * rivals[0].mass),
      sure: gain > SURE * luck,
    };
  });
  return screens.toSorted((a, b) => b.gain - a.gain);
}

/** `questions` are those that the variables' numbers refer to. */
export function planScreenOf({ variables, weights }: ScoredScreen, questions: Question[]): PlanScreen {
  const question = questions[variables[0].question];
  if (question.kind === "pick-one") return { question, weights: question.answers.map(() => weights[0]) };
  return { question: { ...question, answers: variables.map(({ box = 0 }) => question.answers[box]) }, weights };
}
