import { sum } from "../lib/numbers.ts";
import { type Case, PARTS, type ByCasePart, type QueryCase, wishGroups } from "./case.ts";
import type { CaseBase } from "./caseBase.ts";
import { closeness } from "./feature.ts";
import { type Items, shortfalls } from "./items.ts";
import { substitutability } from "./itemSimilarity.ts";
import { wishSimilarity } from "./wish.ts";
import type { Wish } from "../shop/wish.ts";

export type Similarity = { parts: ByCasePart; total: number };

/** Equation 1 (Arslan et al. 2002, §4). */
export function weighted(parts: ByCasePart, weights: ByCasePart): number {
  return sum(PARTS.map((part) => weights[part] * parts[part])) / PARTS.length;
}

/**
 * Equation 1 with its parts, which the paper leaves open. Each is the share of what the query states that the other
 * case bears out, where each item of the query is paired with the other's that suits it best.
 */
export function caseSimilarity(base: CaseBase, query: QueryCase, other: Case, weights: ByCasePart): Similarity {
  const agreed = (wishes: Wish[], others: Wish[]) => sum(others.map((stated) => agreement(base, wishes, stated)));
  const met = (wishes: Wish[], product: number) => fitter(base.items, wishes)(product);
  const [groups, sought] = [wishGroups(query), query.items];
  const parts = {
    wishes: shareOrZero(paired(groups, wishGroups(other), agreed), groups.flat().length),
    bags: shareOrZero(
      paired(query.bag, other.bag, (a, b) => substitutability(base.items, a, b)),
      query.bag.length,
    ),
    wishesToBag: shareOrZero(paired(sought, other.bag, met), sought.flat().length),
    shopper: shareOrZero(agreed(query.shopper, other.shopper), query.shopper.length),
    reward: other.reward,
  };
  return { parts, total: weighted(parts, weights) };
}

/** How well one statement of another case agrees with whichever of these wishes is on its feature. */
export function agreement({ features }: CaseBase, wishes: Wish[], stated: Wish): number {
  const wish = wishes.find(({ feature }) => feature === stated.feature);
  return wish ? wishSimilarity(wish, stated, features.get(wish.feature)?.scale?.deviation) : 0;
}

/** How many of these wishes a product meets; a number that just misses counts in part. */
export function fitter({ features }: Items, wishes: Wish[]): (product: number) => number {
  const judged = wishes.flatMap((wish) =>
    features
      .filter(({ id }) => id === wish.feature)
      .map((feature) => ({ codes: feature.ofProduct, fits: shortfalls(feature, wish).map(closeness) })),
  );
  return (product) => sum(judged.map(({ codes, fits }) => fits[codes[product]]));
}

export function shareOrZero(total: number, count: number): number {
  return count > 0 ? total / count : 0;
}

function paired<Mine, Theirs>(mine: Mine[], theirs: Theirs[], score: (a: Mine, b: Theirs) => number): number {
  return sum(mine.map((one) => theirs.reduce((best, other) => Math.max(best, score(one, other)), 0)));
}
