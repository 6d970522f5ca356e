import { type Features, productFeatures } from "../catalog/features.ts";
import type { Lesson } from "../finder/fit.ts";
import { range } from "../numbers.ts";
import { ranksOf } from "../places.ts";
import { MIN_SHOPPERS } from "../questions/question.ts";
import { meritsOf } from "./merits.ts";
import { type Pairs, samplePairs } from "./pairs.ts";
import { rankSvm, type Svm } from "./rankSvm.ts";
import { likeCounts } from "../likes/likeCounts.ts";

/** A RankSVM, with the pairs that it learned from. */
export type Ranking = Svm & { pairs: Pairs };

/** Given the parent's ranking, it solves only as finely as comparing splits needs. */
export type Ranker = (shoppers: Int32Array, parent?: Ranking) => Ranking;

const TOLERANCE = { tried: 0.05, kept: 1e-4 };
const MOST_IDENTITIES = 100;

/** The paper's rank_U: learns the ranking of any group of the lesson's shoppers. */
export function rankerOf(lesson: Lesson): { rank: Ranker; names: Features["names"] } {
  const { settings } = lesson;
  const described = productFeatures(lesson.shop);
  const features = described.count > 1 ? described : identities(lesson);
  const merits = meritsOf(lesson);
  const rank: Ranker = (shoppers, parent) => {
    const pairs = samplePairs(merits(shoppers), settings);
    const tolerance = parent ? TOLERANCE.tried : TOLERANCE.kept;
    return { ...rankSvm(features, pairs, { cost: settings.cost, tolerance, hessian: parent?.hessian }), pairs };
  };
  return { rank, names: features.names };
}

/** With no attributes there would be nothing to weigh, so each of the most liked products is a feature of its own. */
function identities({ shop, likes }: Lesson): Features {
  const counts = likeCounts(likes, shop.products.length);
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
