import { FULL_WEIGHT } from "../../walk/bundle.ts";
import { addScaled, sum, zeros } from "../numbers.ts";
import type { Cohort } from "./cohorts.ts";
import { NOT_SURE } from "./probes.ts";
import type { Trial, TriedProbe } from "./trial.ts";

/**
 * What asking a probe here adds to the log-likelihood of what the visitors really liked, in nats, at each weight from
 * 1 to `FULL_WEIGHT`. A question that repeats an earlier one gains nothing, since the belief has moved already.
 *
 * Visitors with the same outcome are normalised by their mean belief rather than each by her own. By Jensen's
 * inequality that is a lower bound, and it costs one pass over the products per outcome instead of per visitor.
 */
export function gainsOf(
  trial: Trial,
  cohorts: Cohort[],
  { outcomes, given, support, factors }: TriedProbe,
): Float64Array {
  const expected = factors.map(() => zeros(outcomes, trial.contenders.length));
  const masses = new Float64Array(outcomes);
  let supported = 0;
  for (const { round, visitors, belief } of cohorts) {
    masses.fill(0);
    for (let at = 0; at < visitors.length; at++) {
      const visitor = visitors[at];
      if (given[visitor] === NOT_SURE) continue;
      masses[given[visitor]] += trial.masses[visitor];
      supported += support[visitor];
    }
    for (let outcome = 0; outcome < outcomes; outcome++) {
      if (masses[outcome] > 0) addScaled(expected[round][outcome], belief, masses[outcome]);
    }
  }

  const gains = Float64Array.from({ length: FULL_WEIGHT }, (_, index) => (supported * (index + 1)) / FULL_WEIGHT);
  expected.forEach((rows, round) =>
    rows.forEach((row, outcome) => {
      const mass = sum(row);
      if (mass === 0) return;
      const factor = factors[round][outcome];
      for (let index = 0; index < FULL_WEIGHT; index++) {
        let moved = 0;
        for (let product = 0; product < row.length; product++) moved += row[product] *= factor[product];
        gains[index] -= mass * Math.log(moved / mass);
      }
    }),
  );
  return gains;
}
