import { type Features, productFeatures } from "../catalog/features.ts";
import type { Lesson } from "../finder/fit.ts";
import { range } from "../numbers.ts";
import { ranksOf } from "../places.ts";
import { meritsOf } from "./merits.ts";
import { type Preferences, preferencesOf, samplePairs } from "./pairs.ts";
import { rankSvm, scoresOf } from "./rankSvm.ts";

/** What a group of shoppers prefers, the RankSVM's weight per product feature, and its score per product. */
export type Ranking = { preferences: Preferences; weights: Float64Array; scores: Float64Array };

export type Ranker = (shoppers: Int32Array) => Ranking;

const MOST_IDENTITIES = 100;

/** The paper's rank_U: learns the ranking of any group of the lesson's shoppers. */
export function rankerOf(lesson: Lesson): Ranker {
  const { settings } = lesson;
  const described = productFeatures(lesson.shop);
  const features = described.count > 1 ? described : identities(lesson);
  const merits = meritsOf(lesson);
  return (shoppers) => {
    const preferences = preferencesOf(merits(shoppers));
    const weights = rankSvm(features, samplePairs(preferences, settings), settings.cost);
    return { preferences, weights, scores: scoresOf(features, weights) };
  };
}

/** With no attributes there would be nothing to weigh, so each of the most liked products is a feature of its own. */
function identities({ shop, likes }: Lesson): Features {
  const liked = new Float64Array(shop.products.length);
  for (const product of likes.products) liked[product]++;
  const ranks = ranksOf(liked);
  return {
    count: Math.min(ranks.length, MOST_IDENTITIES + 1),
    starts: Int32Array.from(range(ranks.length + 1)),
    // The rest share the last.
    indexes: ranks.map((rank) => Math.min(rank - 1, MOST_IDENTITIES)),
    values: new Float64Array(ranks.length).fill(1),
  };
}
