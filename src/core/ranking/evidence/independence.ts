import { addScaled, dot, range, standardised, sum, zeros } from "../../lib/numbers.ts";
import { type Random, seededRandom } from "../../lib/random.ts";
import type { Features } from "../../shop/features.ts";
import type { ValidationSet } from "./validationSet.ts";
import { type AnswerVariable, NOT_SURE } from "./variables.ts";

/** With the shoppers' true answers, that makes 200 dealings. */
const SHUFFLES = 199;
/** Added to a product's likes, so that one which few have chosen cannot decide the test. */
const FEW_LIKES = 2;

/**
 * The p-value of one permutation test of whether any answer has to do with what shoppers liked. The answers are dealt
 * out again among the shoppers, each shopper's together, so it holds however questions or a shopper's likes go together.
 *
 * Each variable is scored twice, in standard deviations of its shuffled scores: on the products, and on their features.
 * The squares of the positive scores are summed, so that one strong question counts, and so do many weak ones.
 */
export function independencePValue(validation: ValidationSet, features: Features, variables: AnswerVariable[]): number {
  const random = seededRandom(1);
  const dealt = [...validation.members];
  const dealings = range(SHUFFLES + 1).map((dealing) => {
    if (dealing > 0) shuffle(dealt, random);
    return variables.flatMap((variable) => dependenceOf(validation, features, variable, dealt));
  });
  const totals = new Float64Array(dealings.length);
  for (const place of range(2 * variables.length)) {
    const scores = standardised(Float64Array.from(dealings, (own) => own[place]));
    scores.forEach((score, dealing) => (totals[dealing] += Math.max(0, score) ** 2));
  }
  return totals.filter((total) => total >= totals[0]).length / totals.length;
}

/** The squared gaps between each outcome's likes and its share of everyone's, by product and by feature. */
function dependenceOf(
  { included, favourites }: ValidationSet,
  { count, starts, indexes, values }: Features,
  { outcomes, ordered, given }: AnswerVariable,
  dealt: number[],
): number[] {
  const likes = zeros(outcomes, included.length);
  const all = new Float64Array(included.length);
  for (let shopper = 0; shopper < dealt.length; shopper++) {
    const outcome = given[dealt[shopper]];
    if (outcome === NOT_SURE) continue;
    for (const { product, weight } of favourites[shopper]) {
      likes[outcome][product] += weight;
      all[product] += weight;
    }
  }
  // Ranges are taken as "up to here", which shows a trend sooner than each would alone.
  if (ordered) for (let outcome = 1; outcome < outcomes; outcome++) addScaled(likes[outcome], likes[outcome - 1], 1);

  let [byProduct, byFeature] = [0, 0];
  for (const own of likes) {
    const share = sum(own) / sum(all);
    const gaps = new Float64Array(count);
    for (let product = 0; product < own.length; product++) {
      if (all[product] === 0) continue;
      const gap = own[product] - share * all[product];
      byProduct += gap ** 2 / (all[product] + FEW_LIKES);
      for (let at = starts[included[product]], end = starts[included[product] + 1]; at < end; at++)
        gaps[indexes[at]] += gap * values[at];
    }
    // The first feature is the constant, whose gap is rounding alone.
    byFeature += dot(gaps.subarray(1), gaps.subarray(1));
  }
  return [byProduct, byFeature];
}

function shuffle(items: number[], random: Random): void {
  for (let last = items.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [items[last], items[other]] = [items[other], items[last]];
  }
}
