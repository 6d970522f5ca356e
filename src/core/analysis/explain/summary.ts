import { SCORE_PER_NAT } from "../../../walk/bundle.ts";
import { type FeatureName, productFeatures } from "../../shop/features.ts";
import { placesById } from "../../shop/product.ts";
import type { Catalog } from "../../shop/shop.ts";
import { range, sum } from "../../lib/numbers.ts";
import { ridgeOn } from "../../shop/ridge.ts";

/** An attribute that n products have keeps about n / (n + PENALTY) of its weight. */
const PENALTY = 2;

/** Sums up these products' scores by their attributes. `explained` is R². */
export type Summariser = (
  ids: string[],
  scores: number[],
) => { names: FeatureName[]; coefficients: ArrayLike<number>; explained: number };

export function summariser(catalog: Catalog): Summariser {
  const { names, starts, indexes, values } = productFeatures(catalog);
  const rowOf = placesById(catalog.products);

  const ridgeAmong = (ids: string[]) => {
    const rows = ids.map((id) => {
      const row = rowOf.get(id) ?? 0;
      return range(starts[row + 1] - starts[row]).map((at) => ({
        feature: indexes[starts[row] + at],
        value: values[starts[row] + at],
      }));
    });
    // What all of these products have alike cannot order them; and fewer features factorise much faster.
    const used = [...Map.groupBy(rows.flat(), ({ feature }) => feature)]
      .filter(
        ([feature, uses]) =>
          feature === 0 || uses.length < rows.length || uses.some(({ value }) => value !== uses[0].value),
      )
      .map(([feature]) => feature);
    const placeOf = new Map(used.map((feature, place) => [feature, place]));
    // The ridge gives predictions. That of a weightless row which has one feature alone is the feature's coefficient.
    const all = [...rows, ...used.map((feature) => [{ feature, value: 1 }])].map((row) =>
      row.filter(({ feature }) => placeOf.has(feature)),
    );
    const ends = [0];
    for (const row of all) ends.push(ends[ends.length - 1] + row.length);
    const features = {
      count: used.length,
      starts: Int32Array.from(ends),
      indexes: Int32Array.from(all.flat(), ({ feature }) => placeOf.get(feature) ?? 0),
      values: Float64Array.from(all.flat(), ({ value }) => value),
    };
    return { used, ridge: ridgeOn(features, new Float64Array(all.length).fill(1, 0, rows.length)) };
  };

  // Only a filter or a rule changes the products, so a step mostly shares its factorisation with its neighbours.
  let recent = new Map<string, ReturnType<typeof ridgeAmong>>();
  return (ids, scores) => {
    if (new Set(scores).size < 2) return { names: [], coefficients: [], explained: 0 };
    const key = JSON.stringify(ids);
    const { used, ridge } = recent.get(key) ?? ridgeAmong(ids);
    recent.delete(key);
    recent = new Map([...[...recent].slice(-2), [key, { used, ridge }]]);

    const mean = sum(scores) / scores.length;
    const targets = new Float64Array(ids.length + used.length);
    targets.set(scores.map((score) => (score - mean) / SCORE_PER_NAT));
    const predicted = ridge(targets)(PENALTY);
    const missed = sum(ids.map((_, row) => (targets[row] - predicted[row]) ** 2));
    return {
      names: used.map((feature) => names[feature]),
      coefficients: predicted.subarray(ids.length),
      explained: Math.max(0, 1 - missed / sum(targets.map((target) => target ** 2))),
    };
  };
}
