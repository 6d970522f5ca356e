import { FULL_WEIGHT } from "../../../walk/bundle.ts";
import { indexOfMax, normalise, range, sum } from "../../lib/numbers.ts";
import { memoised } from "../../lib/memo.ts";
import { NOT_SURE, type AnswerVariable } from "./variables.ts";
import type { CrossValidation } from "./folds.ts";

/** Questions are judged on the most liked products only, so growing costs the same for any size of catalog. */
const MOST_PRODUCTS = 1000;

/** A variable with its evidence in nats, by round, outcome and most liked product. */
type FittedVariable = AnswerVariable & { evidence: Float64Array[][] };

export type ValidationVariable = Pick<AnswerVariable, "question" | "box" | "outcomes"> & {
  /** Per shopper: the outcome, and the evidence that it gives for the products really liked. */
  given: Uint8Array;
  support: Float64Array;
  /** The outcome that most shoppers give. */
  usual: number;
  /** By round, outcome and product: what one unit of weight multiplies the belief by. */
  factors: Float64Array[][];
};

/**
 * What questions are judged on: held-out shoppers (numbered from 0), each scored with the
 * evidence of a round that never saw them.
 */
export type ValidationSet = {
  products: number;
  shoppers: number;
  /** The shop's own numbers for these products and these shoppers. */
  included: number[];
  members: number[];
  /** Per shopper: the likes among these products. `place` is the product's among all the most liked. */
  favourites: { product: number; place: number; weight: number }[][];
  /** Per shopper: the round, and the weight of all likes among these products. */
  rounds: Uint8Array;
  masses: Float64Array;
  /** Per round. */
  beliefs: Float64Array[];
  variableFor: (variable: FittedVariable) => ValidationVariable;
};

export function mostLikedOf({ count, totals, products }: CrossValidation): number[] {
  const [liked] = totals.learned[count];
  return range(products)
    .toSorted((a, b) => liked[b] - liked[a])
    .slice(0, MOST_PRODUCTS);
}

export function taken(row: Float64Array, places: number[]): Float64Array {
  const values = new Float64Array(places.length);
  for (let index = 0; index < places.length; index++) values[index] = row[places[index]];
  return values;
}

/** A validation set among those of the `mostLiked` that are `wanted`, for the shoppers who liked any of them. */
export function validationSetOf(
  { count, likes, folds, heldOut, products }: CrossValidation,
  beliefs: Float64Array[],
  mostLiked: number[],
  wanted: (product: number) => boolean,
): ValidationSet {
  const places = range(mostLiked.length).filter((place) => wanted(mostLiked[place]));
  const included = places.map((place) => mostLiked[place]);
  const numberOf = new Int32Array(products).fill(-1);
  included.forEach((product, own) => (numberOf[product] = own));

  const members: number[] = [];
  const favourites: ValidationSet["favourites"] = [];
  for (const shopper of heldOut) {
    const own = [];
    for (let like = likes.starts[shopper]; like < likes.starts[shopper + 1]; like++) {
      const product = numberOf[likes.products[like]];
      if (product >= 0)
        own.push({ product, place: places[product], weight: likes.weights[shopper] * likes.recency[like] });
    }
    if (own.length === 0) continue;
    members.push(shopper);
    favourites.push(own.toSorted((a, b) => a.place - b.place));
  }
  const rounds = Uint8Array.from(members, (shopper) => folds[shopper]);

  const variableFor = ({ question, box, outcomes, given: byShopper, evidence }: FittedVariable): ValidationVariable => {
    const given = new Uint8Array(members.length);
    const support = new Float64Array(members.length);
    const counts = new Int32Array(outcomes);
    for (let shopper = 0; shopper < members.length; shopper++) {
      given[shopper] = byShopper[members[shopper]];
      if (given[shopper] === NOT_SURE) continue;
      counts[given[shopper]]++;
      const row = evidence[rounds[shopper]][given[shopper]];
      const own = favourites[shopper];
      for (let at = 0; at < own.length; at++) support[shopper] += own[at].weight * row[own[at].place];
    }
    const factors = evidence.map((rows) =>
      rows.map((row) => taken(row, places).map((nats) => Math.exp(nats / FULL_WEIGHT))),
    );
    return { question, box, outcomes, given, support, usual: indexOfMax(counts), factors };
  };

  return {
    products: places.length,
    shoppers: members.length,
    included,
    members,
    favourites,
    rounds,
    masses: Float64Array.from(favourites, (own) => sum(own.map(({ weight }) => weight))),
    beliefs: beliefs.slice(0, count).map((belief) => normalise(taken(belief, included))),
    variableFor: memoised(variableFor),
  };
}
