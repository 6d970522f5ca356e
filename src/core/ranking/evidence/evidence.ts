import { addScaled, dot, indexOfMax, normalise, sum } from "../../lib/numbers.ts";
import { liftOf } from "../../questions/matching/matches.ts";
import { pooled, type Pools } from "../../questions/pools.ts";
import { type AnswerVariable, TICKED } from "./variables.ts";
import type { Ridge } from "../../shop/ridge.ts";
import type { Counts, CrossValidation } from "./folds.ts";

const PENALTIES = [1, 4, 16, 64, 256, 1024];
/** How many of a product's own likes the attributes' guess is worth. */
const STRENGTHS = [0.5, 1, 2, 4, 8, 16, 32, 64, 256, 4096];
/** Attributes alone never make an answer less likely than this part of its usual share. */
const FLOOR = 0.15;
const BLUR = 0.15;
/** Before any count, one shopper in 25 is taken to give an answer of an advice question. */
const ADVICE_COUNTS = [0.25, 6];

/**
 * P(outcome | product) / P(outcome) for one variable: by round (and then for everyone), outcome and product.
 * P(outcome | product) is the product's own counts, shrunk towards what its match and a ridge fit on its attributes
 * predict, which is how a product that nobody has chosen gets ranked. Held-out likes choose the penalty and the shrinkage.
 */
export function likelihoodRatios(
  variable: AnswerVariable,
  { learned, heldOut, pools }: Counts,
  rounds: CrossValidation,
  beliefs: Float64Array[],
): Float64Array[][] {
  const odds = variable.matches && oddsOf(variable.matches);
  const models = learned.map((counts, round) =>
    modelOf(variable.ordered ? blurred(counts) : counts, pools, rounds.ridges[round], odds),
  );

  const fits = Float64Array.from(
    PENALTIES.flatMap((penalty) => STRENGTHS.map((strength) => plausibility(penalty, strength))),
  );
  heldOut.forEach((counts, round) => addFits(fits, models[round], counts));
  const best = indexOfMax(fits);
  const penalty = PENALTIES[Math.floor(best / STRENGTHS.length)];
  const strength = STRENGTHS[best % STRENGTHS.length];

  return models.map(({ counts, answered, guesses }, round) => {
    const guess = guesses(penalty);
    return counts.map((own, outcome) => {
      const likelihood = new Float64Array(own.length);
      for (let product = 0; product < own.length; product++) {
        likelihood[product] = (own[product] + strength * guess[outcome][product]) / (answered[product] + strength);
      }
      return overUsual(likelihood, beliefs[round]);
    });
  });
}

/** The same for an answer of an advice question, from its matches alone. */
export function priorRatios(matches: Int8Array, belief: Float64Array): Float64Array[] {
  const shares = normalise(Float64Array.from(ADVICE_COUNTS));
  return matchedShares(shares, oddsOf(matches), belief).map((likelihood) => overUsual(likelihood, belief));
}

/** In place. */
function overUsual(likelihood: Float64Array, belief: Float64Array): Float64Array {
  const overall = dot(likelihood, belief);
  for (let product = 0; product < likelihood.length; product++) likelihood[product] /= overall;
  return likelihood;
}

function oddsOf(matches: Int8Array): Float64Array {
  return Float64Array.from(matches, (strength) => Math.exp(liftOf(strength)));
}

/** P(outcome | product) for a box: a match multiplies the usual odds. Over `weights`, it stays as common as it is. */
function matchedShares(shares: Float64Array, odds: Float64Array, weights: Float64Array): Float64Array[] {
  const usual = (shares[TICKED] / (1 - shares[TICKED])) * (sum(weights) / dot(odds, weights) || 1);
  const ticked = odds.map((factor) => (usual * factor) / (1 + usual * factor));
  return [ticked, ticked.map((chance) => 1 - chance)];
}

/** In nats: a mild liking for middling settings, so that a small shop's luck does not pick an extreme. */
function plausibility(penalty: number, strength: number): number {
  return -(Math.log(penalty / 16) ** 2 + Math.log(strength / 16) ** 2) / 8;
}

/** Neighbouring ranges swap a few of their likes: who spends $490 is much like who spends $510. */
function blurred(counts: Float64Array[]): Float64Array[] {
  const totals = counts.map((own) => sum(own) + 0.25);
  return counts.map((own, outcome) => {
    const row = own.slice();
    for (const neighbour of [outcome - 1, outcome + 1].filter((other) => counts[other])) {
      const swapped = BLUR * Math.min(totals[outcome], totals[neighbour]);
      addScaled(row, own, -swapped / totals[outcome]);
      addScaled(row, counts[neighbour], swapped / totals[neighbour]);
    }
    return row;
  });
}

type Model = ReturnType<typeof modelOf>;

function modelOf(even: Float64Array[], pools: Pools, ridge: Ridge, odds?: Float64Array) {
  const shares = normalise(
    Float64Array.from(even, (own, outcome) => sum(own) + (odds ? ADVICE_COUNTS[outcome] : 0.25)),
  );
  const priors = odds
    ? matchedShares(shares, odds, overOutcomes(even))
    : Array.from(shares, (share) => new Float64Array(even[0].length).fill(share));
  // Shared out evenly, a pool's ticks would wash out its products' matches.
  const counts = odds ? even.map((own, outcome) => pooled(own, pools, priors[outcome])) : even;
  const answered = overOutcomes(counts);
  const predictors = counts.slice(0, -1).map((own, outcome) => {
    const [surplus, prior] = [new Float64Array(own.length), priors[outcome]];
    for (let product = 0; product < own.length; product++) {
      if (answered[product] > 0) surplus[product] = own[product] / answered[product] - prior[product];
    }
    return ridge(surplus);
  });
  const guesses = (penalty: number) => {
    const guess = predictors.map((predict) => predict(penalty));
    // The outcomes' surpluses sum to nothing, so the last needs no fit of its own.
    const last = new Float64Array(answered.length);
    for (const row of guess) addScaled(last, row, -1);
    guess.push(last);
    guess.forEach((row, outcome) => {
      const prior = priors[outcome];
      for (let product = 0; product < row.length; product++)
        row[product] = Math.max(prior[product] + row[product], FLOOR * prior[product]);
    });
    const sums = overOutcomes(guess);
    for (const row of guess) for (let product = 0; product < row.length; product++) row[product] /= sums[product];
    return guess;
  };
  return { counts, answered, shares, guesses };
}

/** Adds each setting's fit to held-out counts: their log-likelihood, to second order around the usual shares. */
function addFits(fits: Float64Array, { counts, answered, shares, guesses }: Model, heldOut: Float64Array[]): void {
  const asked = overOutcomes(heldOut);
  PENALTIES.forEach((penalty, row) => {
    const guess = guesses(penalty);
    for (let product = 0; product < asked.length; product++) {
      if (asked[product] === 0) continue;
      // The likelihood is guess + gap / (answered + strength), so the fit is a quadratic in that fraction.
      let constant = 0;
      let linear = 0;
      let square = 0;
      for (let outcome = 0; outcome < counts.length; outcome++) {
        const expected = guess[outcome][product];
        const gap = counts[outcome][product] - answered[product] * expected;
        const surprise = heldOut[outcome][product] - asked[product] * expected;
        constant -= (surprise * surprise) / (2 * asked[product] * shares[outcome]);
        linear += (surprise * gap) / shares[outcome];
        square += (asked[product] * gap * gap) / (2 * shares[outcome]);
      }
      for (let column = 0; column < STRENGTHS.length; column++) {
        const fraction = 1 / (answered[product] + STRENGTHS[column]);
        fits[row * STRENGTHS.length + column] += constant + fraction * (linear - fraction * square);
      }
    }
  });
}

function overOutcomes(rows: Float64Array[]): Float64Array {
  const sums = new Float64Array(rows[0].length);
  for (const row of rows) addScaled(sums, row, 1);
  return sums;
}
