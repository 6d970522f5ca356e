import { FULL_WEIGHT } from "../../../walk/bundle.ts";
import { addScaled, zeros } from "../../lib/numbers.ts";
import type { Cohort } from "./cohorts.ts";
import { NOT_SURE } from "./variables.ts";
import type { ValidationSet, ValidationVariable } from "./validationSet.ts";

/**
 * What asking a variable here adds to the log-likelihood of what the shoppers really liked, in nats, at each weight from
 * 1 to `FULL_WEIGHT`. A question that repeats an earlier one gains nothing, since the belief has moved already.
 *
 * Shoppers with the same outcome are normalised by their mean belief rather than each by their own. By Jensen's
 * inequality that is a lower bound, and it costs one pass over the products per outcome instead of per shopper.
 */
export function gainMeter(
  validation: ValidationSet,
  cohorts: Cohort[],
): (variable: ValidationVariable) => Float64Array {
  const { products, masses: massOf, beliefs } = validation;
  const everyone = zeros(beliefs.length, products);
  for (const { round, belief, mass } of cohorts) addScaled(everyone[round], belief(), mass);

  return ({ outcomes, given, support, usual, factors }) => {
    // The last outcome here is "Not sure". The usual one, most of the work for a box, is what the others leave.
    const expected = factors.map(() => zeros(outcomes + 1, products));
    const masses = zeros(factors.length, outcomes + 1);
    const own = new Float64Array(outcomes + 1);
    let supported = 0;
    for (const { round, shoppers, belief } of cohorts) {
      for (let at = 0; at < shoppers.length; at++) {
        const shopper = shoppers[at];
        own[given[shopper] === NOT_SURE ? outcomes : given[shopper]] += massOf[shopper];
        supported += support[shopper];
      }
      for (let outcome = 0; outcome <= outcomes; outcome++) {
        if (own[outcome] === 0) continue;
        if (outcome !== usual) addScaled(expected[round][outcome], belief(), own[outcome]);
        masses[round][outcome] += own[outcome];
        own[outcome] = 0;
      }
    }

    const gains = Float64Array.from({ length: FULL_WEIGHT }, (_, index) => (supported * (index + 1)) / FULL_WEIGHT);
    expected.forEach((rows, round) => {
      rows[usual].set(everyone[round]);
      rows.forEach(
        (row, outcome) => outcome !== usual && masses[round][outcome] > 0 && addScaled(rows[usual], row, -1),
      );
      for (let outcome = 0; outcome < outcomes; outcome++) {
        const [row, factor, mass] = [rows[outcome], factors[round][outcome], masses[round][outcome]];
        if (mass === 0) continue;
        for (let index = 0; index < FULL_WEIGHT; index++) {
          let moved = 0;
          for (let product = 0; product < products; product++) moved += row[product] *= factor[product];
          gains[index] -= mass * Math.log(moved / mass);
        }
      }
    });
    return gains;
  };
}
