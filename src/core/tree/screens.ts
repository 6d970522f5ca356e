import type { Screen } from "../../walk/bundle.ts";
import { indexOfMax, range, sum } from "../numbers.ts";
import { MAX_BOXES } from "../questions/question.ts";
import type { TriedProbe } from "./trial.ts";

/** A screen worth asking: one pick-one probe, or the best boxes of a tick-any question. */
export type TriedScreen = {
  probes: TriedProbe[];
  weights: number[];
  /** Per like. */
  gain: number;
  /** Luck could hardly have given it such a gain. */
  sure: boolean;
};

/** A probe's gain at each weight, and the weight of the likes that it was measured on. */
export type Measure = { probe: TriedProbe; gains: Float64Array; mass: number };

/** A question must gain more than chance would give it, and enough per like to be worth a shopper's click. */
const LEAST_GAIN = 1;
const LEAST_GAIN_PER_LIKE = 0.002;
const SURE = 3;

/** The screens that help, best first. A finder's first must also beat the luck of being the best of many. */
export function helpfulScreens(measures: Measure[], first: boolean): TriedScreen[] {
  const scored = measures.map(({ probe, gains, mass }) => {
    const best = indexOfMax(gains);
    return { probe, mass, weight: best + 1, gain: gains[best] };
  });
  const helpful: TriedScreen[] = [];
  for (const rivals of Map.groupBy(scored, ({ probe }) => probe.question).values()) {
    const shown = rivals
      .filter(({ gain }) => gain > 0)
      .toSorted((a, b) => b.gain - a.gain)
      .slice(0, MAX_BOXES);
    // Each further box is a further chance to look useful by luck.
    const luck = LEAST_GAIN * Math.max(1, shown.length / 2) + (first ? Math.log(measures.length) : 0);
    const gain = sum(shown.map((box) => box.gain));
    if (gain < Math.max(luck, LEAST_GAIN_PER_LIKE * rivals[0].mass)) continue;
    helpful.push({
      probes: shown.map(({ probe }) => probe),
      weights: shown.map(({ weight }) => weight),
      gain: gain / rivals[0].mass,
      sure: gain > SURE * luck,
    });
  }
  return helpful.toSorted((a, b) => b.gain - a.gain);
}

export function screenOf({ probes, weights }: TriedScreen): Screen {
  const [{ question, box, outcomes }] = probes;
  if (box === undefined) return { question, answers: range(outcomes), weights: range(outcomes).map(() => weights[0]) };
  return { question, answers: probes.flatMap((probe) => probe.box ?? []), weights };
}
