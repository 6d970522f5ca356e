import { amountsOf } from "../shop/attribute.ts";
import { takeRows } from "../shop/column.ts";
import { facetFor } from "../questions/filters/assortment.ts";
import { sum } from "../lib/numbers.ts";
import { attributeFor } from "../questions/candidates.ts";
import type { Question } from "../questions/question.ts";
import type { StepContext } from "./stepContext.ts";
import type { TrainingContext } from "./trainingContext.ts";

/** Bars of one round `width`, from `low` upwards. The outer two also hold what lies beyond them. */
export type Histogram = { low: number; width: number; counts: number[] };

const MOST_BARS = 48;
/** A few outliers would squeeze everyone else into one bar. */
const TAIL = 0.01;

/** The numbers behind a question of ranges: the offers' that get to the step, or all shoppers'. */
export function histogramOf(
  { assortment, shop }: TrainingContext,
  question: Question,
  { offers }: StepContext,
): Histogram | undefined {
  const { scale, answers } = question;
  const facet = facetFor(assortment, question);
  const column = facet ? takeRows(facet, Int32Array.from(offers)) : attributeFor(shop, question);
  const amounts = scale && column && !answers[0].sizes ? amountsOf(column) : [];
  if (!scale || amounts.length === 0) return undefined;

  const all = sum(amounts.map(({ count }) => count));
  const at = (share: number) => {
    let passed = 0;
    return amounts.filter(({ count }) => (passed += count) >= share * all)[0].amount;
  };
  const edges = answers.flatMap(({ below }) => below ?? []);
  const [least, most] = [Math.min(at(TAIL), ...edges), Math.max(at(1 - TAIL), ...edges)];
  const finest = Math.max((most - least) / MOST_BARS, scale.whole ? 1 : 1e-6);
  const power = 10 ** Math.floor(Math.log10(finest));
  const [width] = [1, 2, 5, 10].map((times) => times * power).filter((round) => round >= finest);
  const low = width * (Math.floor(least / width) - Number(least === edges[0]));
  const counts = Array.from({ length: Math.floor((most - low) / width) + 1 }, () => 0);
  for (const { amount, count } of amounts)
    counts[Math.max(0, Math.min(counts.length - 1, Math.floor((amount - low) / width + 1e-9)))] += count;
  return { low, width, counts };
}
