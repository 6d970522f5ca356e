import { CholeskyDecomposition, Matrix } from "ml-matrix";
import { type Features, scoresOf } from "../../shop/features.ts";
import { addScaled, dot, zeros } from "../../lib/numbers.ts";
import type { Pairs } from "./ranker.ts";

/** The rows of a matrix's Cholesky factor, each up to the diagonal. */
type Factor = Float64Array[];

/** A weight per feature, and w·x per product: the paper's rank(p), which a product without reviews has like any other. */
export type Svm = { weights: Float64Array; scores: Float64Array; hessian?: Factor };

export type SvmOptions = {
  cost: number;
  /** Stops when the gradient has shrunk to this share of its first length. */
  tolerance: number;
  /** That of a like problem, to start with. */
  hessian?: Factor;
};

const MOST_ITERATIONS = 100;
const SUFFICIENT_DECREASE = 1e-4;

/**
 * Minimises ½‖w‖² + C Σ max(0, 1 − w·(better − worse))² over the pairs (Das et al. 2013, §3.2), by Newton's method
 * in the primal. The Hessian costs as much as twenty steps, so one is kept for as long as each step halves the
 * gradient. That changes the path and not the optimum.
 */
export function rankSvm(features: Features, pairs: Pairs, { cost, tolerance, hessian }: SvmOptions): Svm {
  const weights = new Float64Array(features.count);
  const scores = new Float64Array(features.starts.length - 1);
  let enough: number | undefined;
  let previous = Infinity;

  for (let iteration = 0; iteration < MOST_ITERATIONS; iteration++) {
    const gradient = gradientAt(features, pairs, cost, { weights, scores });
    const steepness = Math.sqrt(dot(gradient, gradient));
    enough ??= tolerance * steepness;
    if (steepness <= enough) break;
    if (!hessian || steepness > previous / 2) hessian = hessianAt(features, pairs, cost, scores);
    previous = steepness;

    const step = solved(hessian, gradient).map((value) => -value);
    const moves = scoresOf(features, step);
    const [slope, squared] = [dot(gradient, step), dot(step, step)];
    const here = lossAlong(pairs, scores, moves, 0);
    const change = (length: number) =>
      length * dot(weights, step) +
      (length ** 2 / 2) * squared +
      cost * (lossAlong(pairs, scores, moves, length).loss - here.loss);
    let length = -slope / (squared + 2 * cost * here.bend);
    while (length > Number.EPSILON && change(length) > SUFFICIENT_DECREASE * length * slope) length /= 2;
    addScaled(weights, step, length);
    addScaled(scores, moves, length);
  }
  return { weights, scores, hessian };
}

/** The pairs' pulls are summed per product first, so no pair touches the features. */
function gradientAt({ starts, indexes, values }: Features, { better, worse }: Pairs, cost: number, svm: Svm) {
  const { weights, scores } = svm;
  const pulls = new Float64Array(scores.length);
  for (let pair = 0; pair < better.length; pair++) {
    const slack = Math.max(0, 1 - scores[better[pair]] + scores[worse[pair]]);
    pulls[better[pair]] += slack;
    pulls[worse[pair]] -= slack;
  }
  const gradient = weights.slice();
  for (let product = 0; product < pulls.length; product++) {
    const pull = 2 * cost * pulls[product];
    if (pull === 0) continue;
    for (let at = starts[product], end = starts[product + 1]; at < end; at++)
      gradient[indexes[at]] -= pull * values[at];
  }
  return gradient;
}

/** I + 2C Σ d dᵀ, where d is the difference of a pair inside the margin. */
function hessianAt({ count, starts, indexes, values }: Features, pairs: Pairs, cost: number, scores: Float64Array) {
  const squares = zeros(count, count);
  const addProduct = (first: number, second: number, factor: number) => {
    for (let a = starts[first]; a < starts[first + 1]; a++) {
      const [row, scaled] = [squares[indexes[a]], factor * values[a]];
      for (let b = starts[second], end = starts[second + 1]; b < end; b++) row[indexes[b]] += scaled * values[b];
    }
  };
  // d dᵀ is the symmetric part of x xᵀ + y yᵀ − 2 x yᵀ.
  const uses = new Int32Array(scores.length);
  pairs.better.forEach((better, pair) => {
    const worse = pairs.worse[pair];
    if (scores[better] - scores[worse] >= 1) return;
    addProduct(better, worse, -2);
    uses[better]++;
    uses[worse]++;
  });
  uses.forEach((times, product) => times > 0 && addProduct(product, product, times));
  const half = new Matrix(squares);
  const { lowerTriangularMatrix } = new CholeskyDecomposition(
    half.transpose().add(half).mul(cost).add(Matrix.eye(count)),
  );
  return squares.map((_, row) => Float64Array.from(lowerTriangularMatrix.getRow(row).slice(0, row + 1)));
}

/** Forward and back substitution. The library's is made for many columns at once, and is several times slower on one. */
function solved(factor: Factor, values: Float64Array): Float64Array {
  const result = new Float64Array(values.length);
  factor.forEach((row, at) => (result[at] = (values[at] - dot(row, result)) / row[at]));
  for (let at = factor.length - 1; at >= 0; at--) {
    const row = factor[at];
    result[at] /= row[at];
    for (let before = 0; before < at; before++) result[before] -= row[before] * result[at];
  }
  return result;
}

/** The summed loss after a step of this length, and half its second derivative there. */
function lossAlong({ better, worse }: Pairs, scores: Float64Array, moves: Float64Array, length: number) {
  let [loss, bend] = [0, 0];
  for (let pair = 0; pair < better.length; pair++) {
    const gain = moves[better[pair]] - moves[worse[pair]];
    const slack = 1 - scores[better[pair]] + scores[worse[pair]] - length * gain;
    if (slack <= 0) continue;
    loss += slack * slack;
    bend += gain * gain;
  }
  return { loss, bend };
}
