import type { Settings, PaperSettings } from "../../finder/settings.ts";
import { sum } from "../../lib/numbers.ts";
import { type Progress, stage } from "../../lib/progress.ts";
import { type Ranker, type Ranking, pairsInOrder } from "./ranker.ts";
import { divide, smallerSide, type YesNoSplit } from "./splits.ts";

/** `children` are the "Yes" and the "No" side of the split; a leaf has neither. */
export type TreeNode = { scores: Float64Array; split?: YesNoSplit; children: TreeNode[] };

/**
 * LearnSATree (Das et al. 2013, §3): at each node, the split whose two rankings have the best payoff. It stops at
 * the height allowed, where a side would have too few shoppers, and where no split lessens the inversions.
 */
export function growTree(
  rank: Ranker,
  splits: YesNoSplit[],
  everyone: Int32Array,
  settings: Settings,
  whole: Progress,
) {
  const grow = (shoppers: Int32Array, parent: Ranking, height: number, progress: Progress): TreeNode => {
    const { scores } = parent;
    const leaf = { scores, children: [] };
    if (height === 0) return leaf;
    const own = 1 / Math.min(2 ** height - 1, Math.max(1, shoppers.length / settings.leastShoppers));

    let best: { split: YesNoSplit; payoff: number; sides: { group: Int32Array; ranking: Ranking }[] } | undefined;
    for (const [index, split] of evenest(splits, shoppers, settings).entries()) {
      progress("Choosing the questions", (own * index) / settings.mostSplits);
      const sides = sidesOf(rank, split, shoppers, parent);
      const payoff = COMBINE[settings.payoff](sides[0], sides[1]);
      if (best && payoff <= best.payoff) continue;
      if (mendedBy(sides, parent) > 0) best = { split, payoff, sides };
    }
    if (!best) return leaf;

    const edges = [own, (1 + own) / 2, 1];
    const children = best.sides.map(({ group, ranking }, side) =>
      grow(group, ranking, height - 1, stage(progress, edges[side], edges[side + 1])),
    );
    return { scores, split: best.split, children };
  };
  return grow(everyone, rank(everyone), settings.maxQuestions, whole);
}

/** Ranks for those who say yes and for those who say no. */
export function sidesOf(rank: Ranker, split: YesNoSplit, shoppers: Int32Array, parent: Ranking) {
  return divide(split, shoppers).map((group) => {
    const ranking = rank(group, parent);
    const inOrder = pairsInOrder(ranking.pairs, ranking.scores);
    return { group, ranking, inOrder, shoppers: group.length, payoff: inOrder / (ranking.pairs.better.length || 1) };
  });
}

/** The share of the sides' pairs that their own rankings put in order, less the share that the parent's does. */
export function mendedBy(sides: ReturnType<typeof sidesOf>, parent: Ranking): number {
  const mended = sum(sides.map(({ ranking, inOrder }) => inOrder - pairsInOrder(ranking.pairs, parent.scores)));
  return mended / sum(sides.map(({ ranking }) => ranking.pairs.better.length)) || 0;
}

/** Each split tried costs two RankSVMs, so where there are many, those that divide the shoppers most evenly are. */
export function evenest(
  splits: YesNoSplit[],
  shoppers: Int32Array,
  { leastShoppers, mostSplits }: Settings,
): YesNoSplit[] {
  return splits
    .map((split) => ({ split, smaller: smallerSide(split, shoppers) }))
    .filter(({ smaller }) => smaller >= leastShoppers)
    .toSorted((a, b) => b.smaller - a.smaller)
    .slice(0, mostSplits)
    .map(({ split }) => split);
}

/** One side of a split: the share of its pairs that its ranking puts in order (§3.2), and its number of shoppers. */
type SplitSide = { payoff: number; shoppers: number };

const mean = (a: SplitSide, b: SplitSide, scale: (payoff: number) => number) =>
  (a.shoppers * scale(a.payoff) + b.shoppers * scale(b.payoff)) / (a.shoppers + b.shoppers);

/** The paper's `combine` (§3.1). It is given the sides' sizes, so the means weigh each side by its shoppers. */
export const COMBINE: Record<PaperSettings["payoff"], (yes: SplitSide, no: SplitSide) => number> = {
  sum: (yes, no) => yes.payoff + no.payoff,
  arithmetic: (yes, no) => mean(yes, no, (payoff) => payoff),
  geometric: (yes, no) => Math.exp(mean(yes, no, Math.log)),
  harmonic: (yes, no) => 1 / mean(yes, no, (payoff) => 1 / payoff),
};
