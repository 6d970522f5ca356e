import { type Features, productFeatures } from "../../shop/features.ts";
import { range, sum } from "../../lib/numbers.ts";
import { ranksOf, sortedOrder } from "../../lib/sorting.ts";
import { type Pooler, poolerOf } from "../../questions/pools.ts";
import { MIN_SHOPPERS } from "../../questions/question.ts";
import { meritsOf } from "./merits.ts";
import { rankSvm, type Svm } from "./rankSvm.ts";
import type { TrainingData } from "../method.ts";
import { likeCounts } from "../../shop/likes.ts";
import type { PaperSettings } from "../../finder/settings.ts";
import { seededRandom } from "../../lib/random.ts";
import { withoutTypedCases } from "../../shop/retained.ts";

/** A RankSVM, with the pairs that it learned from. */
export type Ranking = Svm & { pairs: Pairs };

/** Given the parent's ranking, it solves only as finely as comparing splits needs. */
export type Ranker = (shoppers: Int32Array, parent?: Ranking) => Ranking;

const TOLERANCE = { tried: 0.05, kept: 1e-4 };
const MOST_IDENTITIES = 100;

/** The paper's rank_U: learns the ranking of any group of the training's shoppers. `rankPooled` is for a bundle. */
export function rankerOf(training: TrainingData): { rank: Ranker; rankPooled: Ranker; names: Features["names"] } {
  const { settings } = training;
  const described = productFeatures(training.shop);
  const features = described.count > 1 ? described : identities(training);
  const merits = meritsOf(training);
  const rankerWith =
    (pooler?: Pooler): Ranker =>
    (shoppers, parent) => {
      const pairs = samplePairs(merits(shoppers, pooler), settings);
      const tolerance = parent ? TOLERANCE.tried : TOLERANCE.kept;
      return { ...rankSvm(features, pairs, { cost: settings.cost, tolerance, hessian: parent?.hessian }), pairs };
    };
  return { rank: rankerWith(), rankPooled: rankerWith(poolerOf(features, training.shop)), names: features.names };
}

/** With no attributes there would be nothing to weigh, so each of the most liked products is a feature of its own. */
function identities({ shop, likes }: TrainingData): Features {
  const counts = likeCounts(likes, shop.products.length, withoutTypedCases(shop, range(shop.shopperIds.length)));
  const ranks = ranksOf(counts);
  // A weight that rested on a few shoppers would tell what they chose.
  const own = Math.min(MOST_IDENTITIES, counts.filter((count) => count >= MIN_SHOPPERS).length);
  return {
    count: Math.min(ranks.length, own + 1),
    starts: Int32Array.from(range(ranks.length + 1)),
    // The rest share the last.
    indexes: ranks.map((rank) => Math.min(rank - 1, own)),
    values: new Float64Array(ranks.length).fill(1),
  };
}

export type Pairs = { better: Int32Array; worse: Int32Array };

/**
 * Samples the preference pairs (§4.4) without listing them all: one from each of as many equal stretches of the
 * list, so none is taken twice. Products of equal merit make no pair, and neither does one whose merit is NaN.
 */
export function samplePairs(
  merits: Float64Array,
  { pairPercent, mostPairs }: Pick<PaperSettings, "pairPercent" | "mostPairs">,
): Pairs {
  const { order, beaten } = sortedOrder(merits);
  const count = sum(beaten);
  const size = Math.min(mostPairs, Math.ceil((count * pairPercent) / 100));
  const pairs = { better: new Int32Array(size), worse: new Int32Array(size) };
  const random = seededRandom(1);
  for (let pair = 0, place = 0, passed = 0, from = 0; pair < size; pair++) {
    const to = Math.floor(((pair + 1) * count) / size);
    const chosen = from + Math.floor(random() * (to - from));
    while (passed + beaten[place] <= chosen) passed += beaten[place++];
    pairs.better[pair] = order[place];
    pairs.worse[pair] = order[chosen - passed];
    from = to;
  }
  return pairs;
}

export function pairsInOrder({ better, worse }: Pairs, scores: Float64Array): number {
  let inOrder = 0;
  for (let pair = 0; pair < better.length; pair++) inOrder += Number(scores[better[pair]] > scores[worse[pair]]);
  return inOrder;
}
