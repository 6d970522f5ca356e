import { CholeskyDecomposition, Matrix } from "ml-matrix";
import type { Features } from "../catalog/features.ts";
import { addScaled, dot, zeros } from "../numbers.ts";
import type { Pairs } from "./pairs.ts";

/** Newton stops when the gradient has shrunk to this share of its first length. */
const TOLERANCE = 1e-3;
const MOST_ITERATIONS = 50;
const SUFFICIENT_DECREASE = 1e-4;

/**
 * The weights that minimise ½‖w‖² + C Σ max(0, 1 − w·(better − worse))² over the pairs (Das et al. 2013, §3.2), by
 * Newton's method in the primal. Only pairs inside the margin are in the Hessian, so each iteration adds or removes
 * just those that crossed it.
 */
export function rankSvm(features: Features, pairs: Pairs, cost: number, tolerance = TOLERANCE): Float64Array {
  const rows = differences(features, pairs);
  const weights = new Float64Array(features.count);
  const slacks = new Float64Array(pairs.better.length).fill(1);
  const inside = new Uint8Array(slacks.length);
  const curvature = zeros(features.count, features.count);
  let enough: number | undefined;

  for (let iteration = 0; iteration < MOST_ITERATIONS; iteration++) {
    const gradient = gradientAt(weights, rows, slacks, cost);
    const steepness = Math.sqrt(dot(gradient, gradient));
    enough ??= tolerance * steepness;
    if (steepness <= enough) break;

    for (let pair = 0; pair < slacks.length; pair++) {
      const crossed = Number(slacks[pair] > 0) - inside[pair];
      if (crossed !== 0) addHalfSquare(curvature, rows, pair, 2 * cost * crossed);
      inside[pair] += crossed;
    }
    const step = newtonStep(curvature, gradient);
    const gains = scoresOf(rows, step);

    const change = (length: number) =>
      length * dot(weights, step) +
      (length ** 2 / 2) * dot(step, step) +
      cost * (lossAt(slacks, gains, length) - lossAt(slacks, gains, 0));
    let length = 1;
    while (length > Number.EPSILON && change(length) > SUFFICIENT_DECREASE * length * dot(gradient, step)) length /= 2;
    addScaled(weights, step, length);
    addScaled(slacks, gains, -length);
  }
  return weights;
}

/** w·x for every row: the paper's rank(p). A product that nobody has reviewed gets one like any other. */
export function scoresOf({ starts, indexes, values }: Features, weights: Float64Array): Float64Array {
  const scores = new Float64Array(starts.length - 1);
  for (let row = 0; row < scores.length; row++) {
    let score = 0;
    for (let at = starts[row], end = starts[row + 1]; at < end; at++) score += weights[indexes[at]] * values[at];
    scores[row] = score;
  }
  return scores;
}

/** One sparse row per pair. What the two products share cancels, and is left out. */
function differences({ count, starts, indexes, values }: Features, { better, worse }: Pairs): Features {
  let most = 0;
  for (let pair = 0; pair < better.length; pair++)
    most += starts[better[pair] + 1] - starts[better[pair]] + starts[worse[pair] + 1] - starts[worse[pair]];
  const rows = {
    count,
    starts: new Int32Array(better.length + 1),
    indexes: new Int32Array(most),
    values: new Float64Array(most),
  };
  const dense = new Float64Array(count);
  let filled = 0;
  const gather = (product: number) => {
    for (let at = starts[product], end = starts[product + 1]; at < end; at++) {
      const feature = indexes[at];
      if (dense[feature] === 0) continue;
      rows.indexes[filled] = feature;
      rows.values[filled++] = dense[feature];
      dense[feature] = 0;
    }
  };
  for (let pair = 0; pair < better.length; pair++) {
    for (let at = starts[better[pair]]; at < starts[better[pair] + 1]; at++) dense[indexes[at]] += values[at];
    for (let at = starts[worse[pair]]; at < starts[worse[pair] + 1]; at++) dense[indexes[at]] -= values[at];
    gather(better[pair]);
    gather(worse[pair]);
    rows.starts[pair + 1] = filled;
  }
  return rows;
}

function gradientAt(weights: Float64Array, { starts, indexes, values }: Features, slacks: Float64Array, cost: number) {
  const gradient = weights.slice();
  for (let pair = 0; pair < slacks.length; pair++) {
    if (slacks[pair] <= 0) continue;
    const pull = 2 * cost * slacks[pair];
    for (let at = starts[pair], end = starts[pair + 1]; at < end; at++) gradient[indexes[at]] -= pull * values[at];
  }
  return gradient;
}

/** Adds a row's outer product, each off-diagonal term on one side only: half the work. */
function addHalfSquare(half: Float64Array[], { starts, indexes, values }: Features, row: number, factor: number): void {
  for (let a = starts[row], end = starts[row + 1]; a < end; a++) {
    const target = half[indexes[a]];
    const scaled = factor * values[a];
    for (let b = a; b < end; b++) target[indexes[b]] += scaled * values[b];
  }
}

/** Solves (I + curvature) step = −gradient. */
function newtonStep(half: Float64Array[], gradient: Float64Array): Float64Array {
  const hessian = new Matrix(half.length, half.length);
  for (let a = 0; a < half.length; a++) {
    hessian.set(a, a, 1 + half[a][a]);
    for (let b = 0; b < a; b++) hessian.set(a, b, half[a][b] + half[b][a]).set(b, a, half[a][b] + half[b][a]);
  }
  const solved = new CholeskyDecomposition(hessian).solve(Matrix.columnVector(gradient));
  return gradient.map((_, feature) => -solved.get(feature, 0));
}

function lossAt(slacks: Float64Array, gains: Float64Array, length: number): number {
  let loss = 0;
  for (let pair = 0; pair < slacks.length; pair++) {
    const slack = slacks[pair] - length * gains[pair];
    if (slack > 0) loss += slack * slack;
  }
  return loss;
}
