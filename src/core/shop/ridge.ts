import { EigenvalueDecomposition, Matrix } from "ml-matrix";
import { type Features, scoresOf } from "./features.ts";
import { addScaled, dot, zeros } from "../lib/numbers.ts";

/** Takes a value per product, and gives what the products' attributes predict of it under any penalty. */
export type Ridge = (targets: Float64Array) => (penalty: number) => Float64Array;

/** Weighted ridge regression. One factorisation, XᵀWX = V Λ Vᵀ, serves every target and every penalty. */
export function ridgeOn(features: Features, weights: Float64Array): Ridge {
  const { count, starts, indexes, values } = features;
  const products = weights.length;
  const gram = zeros(count, count);
  for (let product = 0; product < products; product++) {
    if (weights[product] === 0) continue;
    const end = starts[product + 1];
    for (let a = starts[product]; a < end; a++) {
      const row = gram[indexes[a]];
      const scaled = weights[product] * values[a];
      for (let b = starts[product]; b < end; b++) row[indexes[b]] += scaled * values[b];
    }
  }
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(new Matrix(gram), {
    assumeSymmetric: true,
  });
  const axes = realEigenvalues.map((_, axis) => Float64Array.from(eigenvectorMatrix.getColumn(axis)));

  return (targets) => {
    const moments = new Float64Array(count);
    for (let product = 0; product < products; product++) {
      const scaled = weights[product] * targets[product];
      if (scaled === 0) continue;
      for (let at = starts[product]; at < starts[product + 1]; at++) moments[indexes[at]] += scaled * values[at];
    }
    const along = axes.map((axis) => dot(axis, moments));

    return (penalty) => {
      const coefficients = new Float64Array(count);
      axes.forEach((axis, index) => addScaled(coefficients, axis, along[index] / (realEigenvalues[index] + penalty)));
      return scoresOf(features, coefficients);
    };
  };
}
