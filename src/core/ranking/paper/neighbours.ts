import { addScaled, range } from "../../lib/numbers.ts";
import { SALTS, shuffled } from "../../lib/hash.ts";
import { divide, NO, NO_SIDE, type YesNoSplit, YES } from "./splits.ts";
import type { TrainingData } from "../method.ts";
import { likeCounts } from "../../shop/likes.ts";

/** A yes or a no, by the split's place in the list. */
export type Trait = { split: number; side: number };

/** Each shopper is compared with every neighbour, so a large shop lends a sample. */
const MOST_NEIGHBOURS = 10_000;
/** Similarities are compared at this resolution. All who tie with the k-th neighbour count. */
const LEVELS = 1024;

/** The paper's k-NN baselines (§4.3). Each gives a score per product; those that tie fall in order of sales. */
export function neighbourBaselines({ shop, likes }: TrainingData, splits: YesNoSplit[], sales: Float64Array) {
  const withLikes = range(likes.weights.length).filter((shopper) => likes.weights[shopper] > 0);
  const pool = Int32Array.from(shuffled(withLikes, shop.shopperIds, SALTS.neighbours).slice(0, MOST_NEIGHBOURS));
  const k = Math.ceil(Math.sqrt(pool.length));
  const placeOf = new Map(Array.from(pool, (shopper, place) => [shopper, place]));
  const holders = splits.map((split) => divide(split, pool).map((side) => side.map((one) => placeOf.get(one) ?? 0)));
  const tieBreak = 1e-6 / likes.products.length;

  const likedBy = (places: ArrayLike<number>) =>
    likeCounts(
      likes,
      sales.length,
      Array.from(places, (place) => pool[place]),
    );
  const shared = (traits: Trait[]) => {
    const counts = new Float64Array(pool.length);
    for (const { split, side } of traits) {
      const places = holders[split][side];
      for (let index = 0; index < places.length; index++) counts[places[index]]++;
    }
    return counts;
  };
  const byCosine = (traits: Trait[], lengths?: Float64Array) => {
    const counts = shared(traits);
    const levels = new Int32Array(pool.length);
    for (let place = 0; place < pool.length; place++)
      levels[place] = (LEVELS * counts[place]) / Math.sqrt(traits.length * (lengths?.[place] ?? traits.length));
    const scores = likedBy(nearest(levels, k));
    addScaled(scores, sales, tieBreak);
    return scores;
  };

  const informative = (traits: Trait[]) =>
    traits.filter(({ split, side }) => side === YES || isTwoSided(splits[split]));
  const lengths = shared(informative(splits.flatMap((_, split) => [YES, NO].map((side) => ({ split, side })))));

  return {
    /** What the nearest shoppers liked, on every answer. */
    knn: (sides: number[]) =>
      byCosine(informative(sides.flatMap((side, split) => (side === NO_SIDE ? [] : [{ split, side }]))), lengths),
    /** The same, on only the answers that the tree asked for. */
    byShoppers: (path: Trait[]) => byCosine(path),
    /** A product is the sum of those who liked it; the nearest to the shopper, on the tree's questions, comes first. */
    byProducts: (path: Trait[]) => {
      const sides = path.map(({ split, side }) => [side, NO - side].map((each) => likedBy(holders[split][each])));
      return sales.map((sold, product) => {
        let [agreeing, squared] = [0, 0];
        for (const [same, other] of sides) {
          agreeing += same[product];
          squared += same[product] ** 2 + other[product] ** 2;
        }
        return agreeing / Math.sqrt(squared || 1) + tieBreak * sold;
      });
    },
  };
}

/** An empty box, or not being one of many kinds, says little about a shopper. Being over 40 says as much as under. */
function isTwoSided({ question: { whether } }: YesNoSplit): boolean {
  const asked = whether?.question;
  return asked?.kind === "pick-one" && (asked.type === "number" || asked.answers.length === 2);
}

function nearest(levels: Int32Array, k: number): number[] {
  const counts = new Int32Array(LEVELS + 1);
  for (let place = 0; place < levels.length; place++) counts[levels[place]]++;
  let least = LEVELS;
  for (let found = counts[least]; found < k && least > 0; found += counts[least]) least--;
  const places: number[] = [];
  for (let place = 0; place < levels.length; place++) if (levels[place] >= least) places.push(place);
  return places;
}
