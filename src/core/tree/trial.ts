import { FULL_WEIGHT } from "../../walk/bundle.ts";
import { normalise, range } from "../numbers.ts";
import { NOT_SURE, type Probe } from "./probes.ts";
import type { Rounds } from "./rounds.ts";

/** Questions are judged on the most liked products only, so growing costs the same for any size of catalog. */
const MOST_CONTENDERS = 1000;

/**
 * The setting in which questions are tried: held-out shoppers ("visitors", numbered from 0), each scored with the
 * evidence of a round that never saw her.
 */
export type Trial = {
  contenders: number[];
  /** Per visitor. */
  shoppers: number[];
  rounds: Uint8Array;
  /** Per visitor: the weight of all her likes among the contenders. */
  masses: Float64Array;
  /** Per round. */
  beliefs: Float64Array[];
};

export type TriedProbe = Pick<Probe, "question" | "box" | "outcomes"> & {
  /** Per visitor: her outcome, and the evidence that it gives for what she really liked. */
  given: Uint8Array;
  support: Float64Array;
  /** By round, outcome and contender: what one unit of weight multiplies the belief by. */
  factors: Float64Array[][];
};

export function trialOf({ count, likes, folds, heldOut, totals, products }: Rounds, beliefs: Float64Array[]) {
  const [liked] = totals.learned[count];
  const contenders = range(products)
    .toSorted((a, b) => liked[b] - liked[a])
    .slice(0, MOST_CONTENDERS);
  const placeOf = new Int32Array(products).fill(-1);
  contenders.forEach((product, place) => (placeOf[product] = place));
  const narrowed = (row: Float64Array) => Float64Array.from(contenders, (product) => row[product]);

  const shoppers: number[] = [];
  const favourites: Int32Array[] = [];
  for (const shopper of heldOut) {
    const own = likes.products.subarray(likes.starts[shopper], likes.starts[shopper + 1]);
    const places = own.map((product) => placeOf[product]).filter((place) => place >= 0);
    if (places.length === 0) continue;
    shoppers.push(shopper);
    favourites.push(places.toSorted());
  }
  const trial: Trial = {
    contenders,
    shoppers,
    rounds: Uint8Array.from(shoppers, (shopper) => folds[shopper]),
    masses: Float64Array.from(shoppers, (shopper, visitor) => likes.weights[shopper] * favourites[visitor].length),
    beliefs: beliefs.slice(0, count).map((belief) => normalise(narrowed(belief))),
  };

  const enter = (probe: Probe, ratios: Float64Array[][]): TriedProbe => {
    const evidence = ratios.slice(0, count).map((rows) => rows.map((row) => narrowed(row).map(Math.log)));
    const given = new Uint8Array(shoppers.length);
    const support = new Float64Array(shoppers.length);
    for (let visitor = 0; visitor < shoppers.length; visitor++) {
      given[visitor] = probe.given[shoppers[visitor]];
      if (given[visitor] === NOT_SURE) continue;
      const row = evidence[trial.rounds[visitor]][given[visitor]];
      const places = favourites[visitor];
      for (let at = 0; at < places.length; at++) support[visitor] += likes.weights[shoppers[visitor]] * row[places[at]];
    }
    const factors = evidence.map((rows) => rows.map((row) => row.map((nats) => Math.exp(nats / FULL_WEIGHT))));
    return { ...probe, given, support, factors };
  };
  return { trial, enter };
}
