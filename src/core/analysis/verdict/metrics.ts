import { mean } from "../../lib/numbers.ts";

/** How one ranking served one shopper: the best rank of a liked product, and the mean of the reciprocals. */
export type Result = { best: number; reciprocal: number };

/** A share with its 95% interval. */
export type Estimate = { value: number; low: number; high: number };

/** How many standard errors a 95% interval reaches each way. */
export const Z = 1.96;

const TOP = 5;

/** How far down a list of so many products counts as a hit. Five of six would be no test. */
export function topAmong(products: number): number {
  return Math.max(1, Math.min(TOP, Math.floor(products / 2)));
}

/** Ties fall in id order, as in the finder. One pass over the products, however many were liked. */
export function resultOf(scores: ArrayLike<number>, liked: number[]): Result {
  const ordered = liked.toSorted((a, b) => scores[b] - scores[a] || a - b);
  const justAhead = new Int32Array(ordered.length + 1);
  const lowest = scores[ordered[ordered.length - 1]];
  for (let product = 0; product < scores.length; product++) {
    if (scores[product] < lowest) continue;
    let low = 0;
    for (let high = ordered.length; low < high;) {
      const middle = (low + high) >>> 1;
      if ((scores[product] - scores[ordered[middle]] || ordered[middle] - product) > 0) high = middle;
      else low = middle + 1;
    }
    justAhead[low]++;
  }
  let rank = 1;
  const ranks = ordered.map((_, place) => (rank += justAhead[place]));
  return { best: ranks[0], reciprocal: mean(ranks.map((each) => 1 / each)) };
}

export function meanReciprocalRank(results: Result[]): number {
  return mean(results.map(({ reciprocal }) => reciprocal));
}

/** The share of shoppers with a liked product in the `top`, with Wilson's interval. */
export function hitRate(results: Result[], top: number): Estimate {
  const { length } = results;
  const hits = results.filter(({ best }) => best <= top).length;
  const centre = (hits + Z ** 2 / 2) / (length + Z ** 2);
  const reach = (Z * Math.sqrt((hits * (length - hits)) / length + Z ** 2 / 4)) / (length + Z ** 2);
  return { value: hits / length, low: Math.max(0, centre - reach), high: Math.min(1, centre + reach) };
}

/** One hit rate less another on the same shoppers, with Agresti and Min's interval for paired shares. */
export function lead(ours: Result[], theirs: Result[], top: number): Estimate {
  const only = (a: Result[], b: Result[]) => a.filter(({ best }, row) => best <= top && b[row].best > top).length;
  const [won, lost, padded] = [only(ours, theirs), only(theirs, ours), ours.length + 2];
  const centre = (won - lost) / padded;
  const reach = (Z * Math.sqrt(won + lost + 1 - (won - lost) ** 2 / padded)) / padded;
  return { value: (won - lost) / ours.length, low: Math.max(-1, centre - reach), high: Math.min(1, centre + reach) };
}
