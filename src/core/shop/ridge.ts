import { type Features, scoresOf } from "./features.ts";
import { zeros } from "../lib/numbers.ts";
import { shiftedSolver } from "../lib/shiftedSolver.ts";

/** Takes a value per product, and gives what the products' attributes predict of it under any penalty. */
export type Ridge = (targets: Float64Array) => (penalty: number) => Float64Array;

/** Weighted ridge regression. One factorisation of XᵀWX serves every target and every penalty. */
export function ridgeOn(features: Features, weights: Float64Array): Ridge {
  const { count, starts, indexes, values } = features;
  const products = weights.length;
  const gram = zeros(count, count);
  for (let product = 0; product < products; product++) {
    if (weights[product] === 0) continue;
    for (let a = starts[product]; a < starts[product + 1]; a++) {
      const row = gram[indexes[a]];
      const scaled = weights[product] * values[a];
      for (let b = starts[product]; b < a; b++) row[indexes[b]] += scaled * values[b];
      row[indexes[a]] += (scaled * values[a]) / 2;
    }
  }
  // Each pair of features was counted on just one side of the diagonal.
  for (let a = 0; a < count; a++) for (let b = 0; b <= a; b++) gram[a][b] += gram[b][a];
  const solver = shiftedSolver(gram);

  return (targets) => {
    const moments = new Float64Array(count);
    for (let product = 0; product < products; product++) {
      const scaled = weights[product] * targets[product];
      if (scaled === 0) continue;
      for (let at = starts[product]; at < starts[product + 1]; at++) moments[indexes[at]] += scaled * values[at];
    }
    const solve = solver(moments);
    return (penalty) => scoresOf(features, solve(penalty));
  };
}
