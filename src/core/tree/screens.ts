import { indexOfMax, sum } from "../numbers.ts";
import { MAX_BOXES, type Question } from "../questions/question.ts";
import type { Asking } from "../shape/plan.ts";
import type { TriedProbe } from "./trial.ts";

/** A screen that could be asked: one pick-one probe, or the best boxes of a tick-any question. */
export type TriedScreen = {
  probes: TriedProbe[];
  weights: number[];
  /** Per like. */
  gain: number;
  /** Its gain is worth a shopper's click; and luck could hardly have given it. */
  helpful: boolean;
  sure: boolean;
};

/** A probe's gain at each weight, and the weight of the likes that it was measured on. */
export type Measure = { probe: TriedProbe; gains: Float64Array; mass: number };

/** A question must gain more than chance would give it, and enough per like to be worth a shopper's click. */
const LEAST_GAIN = 1;
const LEAST_GAIN_PER_LIKE = 0.002;
const SURE = 3;

/** Each question's screen, best first. To be helpful, a finder's first must also beat the luck of being the best of many. */
export function triedScreens(measures: Measure[], first: boolean): TriedScreen[] {
  const scored = measures.map(({ probe, gains, mass }) => {
    const best = indexOfMax(gains);
    return { probe, mass, weight: best + 1, gain: gains[best] };
  });
  const screens = [...Map.groupBy(scored, ({ probe }) => probe.question).values()].map((rivals): TriedScreen => {
    const best = rivals.toSorted((a, b) => b.gain - a.gain).slice(0, MAX_BOXES);
    const shown = best[0].gain > 0 ? best.filter(({ gain }) => gain > 0) : best;
    // Each further box is a further chance to look useful by luck.
    const luck = LEAST_GAIN * Math.max(1, shown.length / 2) + (first ? Math.log(measures.length) : 0);
    const gain = sum(shown.map((box) => box.gain));
    return {
      probes: shown.map(({ probe }) => probe),
      weights: shown.map(({ weight }) => weight),
      gain: gain / rivals[0].mass || 0,
      helpful: gain >= Math.max(luck, LEAST_GAIN_PER_LIKE * rivals[0].mass),
      sure: gain > SURE * luck,
    };
  });
  return screens.toSorted((a, b) => b.gain - a.gain);
}

/** `questions` are those that the probes' numbers refer to. */
export function askingOf({ probes, weights }: TriedScreen, questions: Question[]): Asking {
  const question = questions[probes[0].question];
  if (question.kind === "pick-one") return { question, weights: question.answers.map(() => weights[0]) };
  return { question: { ...question, answers: probes.map(({ box = 0 }) => question.answers[box]) }, weights };
}
