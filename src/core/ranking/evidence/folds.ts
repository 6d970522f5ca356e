import type { Shop } from "../../shop/shop.ts";
import type { Features } from "../../shop/features.ts";
import { hashOf, SALTS, shuffled } from "../../lib/hash.ts";
import { addScaled, range, zeros } from "../../lib/numbers.ts";
import type { Likes } from "../../shop/likes.ts";
import { NOT_SURE, type AnswerVariable } from "./variables.ts";
import { pooled, type Pooler, poolerOf, type Pools } from "../../questions/pools.ts";
import { type Ridge, ridgeOn } from "../../shop/ridge.ts";

const FOLDS = 5;
/** With this many held-out shoppers, a further round changes little. */
const ENOUGH_SHOPPERS = 10_000;
const MOST_SHOPPERS = 20_000;
/** In the ridge, no product counts as more than this many likes, or best-sellers would speak for all. */
const MOST_LIKES = 20;

/**
 * Cross-validation by shopper. Round r learns from every fold but r and is judged on fold r; a small shop plays all
 * five rounds and a large one only the first. The last entry of `ridges` and of a `Counts.learned` is not a round:
 * it learns from everyone, and is what ships.
 */
export type CrossValidation = {
  count: number;
  likes: Likes;
  products: number;
  /** Per shopper. */
  folds: Uint8Array;
  /** The shoppers on whom questions are judged, in an order that does not depend on the files'. */
  heldOut: number[];
  /** Likes per product. */
  totals: Counts;
  ridges: Ridge[];
  pooler: Pooler;
};

/** Weighted likes, by round, outcome and product. Those that are `learned` from are evened out within the `pools`. */
export type Counts = { learned: Float64Array[][]; heldOut: Float64Array[][]; pools: Pools };

export function crossValidationOf(
  { shopperIds, reviewTexts, visits = [], retained }: Shop,
  likes: Likes,
  features: Features,
  variables: AnswerVariable[],
): CrossValidation {
  const folds = new Uint8Array(shopperIds.length);
  const informative: number[] = [];
  const spoke = new Set([...reviewTexts, ...visits].map(({ shopper }) => shopper));
  for (let shopper = 0; shopper < shopperIds.length; shopper++) {
    folds[shopper] = hashOf(shopperIds[shopper], SALTS.folds) % FOLDS;
    if (
      likes.weights[shopper] > 0 &&
      (spoke.has(shopper) || variables.some(({ given }) => given[shopper] !== NOT_SURE))
    )
      informative.push(shopper);
  }
  const count = Math.min(FOLDS, Math.ceil((FOLDS * ENOUGH_SHOPPERS) / informative.length));
  const inRounds = informative.filter((shopper) => folds[shopper] < count);
  const heldOut = shuffled(inRounds, shopperIds, SALTS.folds).slice(0, MOST_SHOPPERS);

  const split = { count, likes, folds, products: features.starts.length - 1, pooler: poolerOf(features, { retained }) };
  const totals = countLikes(split, { outcomes: 1, given: new Uint8Array(shopperIds.length) });
  const ridges = totals.learned.map(([liked]) =>
    ridgeOn(
      features,
      liked.map((n) => n / (1 + n / MOST_LIKES)),
    ),
  );
  return { ...split, heldOut, totals, ridges };
}

export function countLikes(
  { count, likes, folds, products, pooler }: Pick<CrossValidation, "count" | "likes" | "folds" | "products" | "pooler">,
  { outcomes, given }: Pick<AnswerVariable, "outcomes" | "given">,
): Counts {
  const { starts, products: liked, weights, recency } = likes;
  const byFold = range(count + 1).map(() => zeros(outcomes, products));
  for (let shopper = 0; shopper < given.length; shopper++) {
    if (given[shopper] === NOT_SURE) continue;
    const row = byFold[Math.min(folds[shopper], count)][given[shopper]];
    for (let like = starts[shopper]; like < starts[shopper + 1]; like++)
      row[liked[like]] += weights[shopper] * recency[like];
  }
  const everyone = byFold[count];
  const heldOut = byFold.slice(0, count);
  for (const fold of heldOut) fold.forEach((row, outcome) => addScaled(everyone[outcome], row, 1));
  const learned = heldOut.map((fold) =>
    fold.map((row, outcome) => {
      const rest = everyone[outcome].slice();
      addScaled(rest, row, -1);
      return rest;
    }),
  );
  const pools = pooler((note) => {
    for (let shopper = 0; shopper < given.length; shopper++) {
      if (given[shopper] === NOT_SURE) continue;
      for (let like = starts[shopper]; like < starts[shopper + 1]; like++) note(shopper, liked[like]);
    }
  });
  return { learned: [...learned, everyone].map((rows) => rows.map((row) => pooled(row, pools))), heldOut, pools };
}
