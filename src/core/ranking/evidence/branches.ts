import { addScaled, indexOfMax, range, sum } from "../../lib/numbers.ts";
import { type Cohort, shoppersIn } from "./cohorts.ts";
import type { ValidationSet } from "./validationSet.ts";

/** A branch carries at least this share of all shoppers, which keeps a flowchart to a size that a person can read. */
const LEAST_SHARE = 0.05;
const LEAST_SHOPPERS = 20;
/** Branches whose products differ by less than this, in nats per like, are one branch. */
const LEAST_DIFFERENCE = 0.02;

type Branch = { exits: number[]; shoppers: number; expected: Float64Array };

/**
 * Groups a screen's exits into branches. Those that lead to much the same products are joined, and a thin one joins
 * its nearest; number ranges join only their neighbours. Each answer keeps its own evidence either way.
 * `perShopper` is the share of all shoppers that one shopper stands for.
 */
export function branchesOf(
  validation: ValidationSet,
  byExit: Cohort[][],
  ordered: boolean,
  perShopper: number,
): number[][] {
  const least = Math.max(LEAST_SHOPPERS, LEAST_SHARE / perShopper);
  let branches = byExit.map((cohorts, exit): Branch => {
    const expected = new Float64Array(validation.products);
    for (const { belief, mass } of cohorts) addScaled(expected, belief(), mass);
    return { exits: [exit], shoppers: shoppersIn(cohorts).length, expected };
  });
  while (branches.length > 1) {
    const pairs = range(branches.length).flatMap((b) =>
      range(b)
        .filter((a) => !ordered || a === b - 1)
        .map((a) => pairOf(branches[a], branches[b])),
    );
    const due = pairs.filter(
      ({ a, b, difference }) => Math.min(a.shoppers, b.shoppers) < least || difference < LEAST_DIFFERENCE,
    );
    if (due.length === 0) break;
    const { a, b } = due[indexOfMax(due.map(({ loss }) => -loss))];
    addScaled(a.expected, b.expected, 1);
    const joined = { exits: [...a.exits, ...b.exits], shoppers: sum([a.shoppers, b.shoppers]), expected: a.expected };
    branches = branches.filter((branch) => branch !== b).map((branch) => (branch === a ? joined : branch));
  }
  return branches.map(({ exits }) => exits);
}

/** How far apart two branches' products are, by the chi-square form of the Jensen-Shannon divergence. */
function pairOf(a: Branch, b: Branch) {
  const [massA, massB] = [sum(a.expected), sum(b.expected)];
  if (massA * massB === 0) return { a, b, difference: 0, loss: 0 };
  let difference = 0;
  for (let product = 0; product < a.expected.length; product++) {
    const [inA, inB] = [a.expected[product] / massA, b.expected[product] / massB];
    if (inA + inB > 0) difference += (inA - inB) ** 2 / (4 * (inA + inB));
  }
  return { a, b, difference, loss: (difference * massA * massB) / (massA + massB) };
}
