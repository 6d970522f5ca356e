import {
  type Case,
  type CasePart,
  PARTS,
  type ByCasePart,
  type QueryCase,
  REFERENCE_SIZE,
  wishGroups,
} from "./case.ts";
import { type CaseBase, caseAt } from "./caseBase.ts";
import { agreement, fitter, type Similarity, weighted } from "./caseSimilarity.ts";
import { substitutability } from "./itemSimilarity.ts";
import { addBest, type Lists, sums } from "./lists.ts";
import type { Wish } from "../shop/wish.ts";

/** A case of the reference set. */
export type Neighbour = Case & Similarity & { index: number };

/** Each part of equation 1 for every case. It does not depend on the weights, so moving one needs no new scan. */
export type Scan = Record<CasePart, Float64Array>;

/** What `caseSimilarity` gives, for all cases at once: each distinct wish and product is judged once, then looked up. */
export function scan(base: CaseBase, query: QueryCase): Scan {
  const { items, statements, shoppers, rewards } = base;
  const agreements = (wishes: Wish[]) => Float64Array.from(statements, (stated) => agreement(base, wishes, stated));
  const perProduct = (score: (product: number) => number) => Float64Array.from(items.products, (_, at) => score(at));
  function paired<Mine>(mine: Mine[], count: number, theirs: Lists, scoresOf: (one: Mine) => Float64Array) {
    const totals = new Float64Array(rewards.length);
    if (count === 0) return totals;
    for (const one of mine) addBest(totals, theirs, scoresOf(one));
    for (let index = 0; index < totals.length; index++) totals[index] /= count;
    return totals;
  }

  const shopper = new Float64Array(rewards.length);
  if (query.shopper.length > 0) {
    const agreed = sums(base.profiles, agreements(query.shopper));
    for (let index = 0; index < shopper.length; index++)
      shopper[index] = agreed[shoppers[index]] / query.shopper.length;
  }
  const groups = wishGroups(query);
  return {
    wishes: paired(groups, groups.flat().length, base.wishes, (wishes) => sums(base.groups, agreements(wishes))),
    bags: paired(query.bag, query.bag.length, base.bags, (mine) =>
      perProduct((other) => substitutability(items, mine, other)),
    ),
    wishesToBag: paired(query.items, query.items.flat().length, base.bags, (wishes) =>
      perProduct(fitter(items, wishes)),
    ),
    shopper,
    reward: rewards,
  };
}

/** The most similar cases (Arslan et al. 2002, §4), best first. */
export function referenceSet(
  base: CaseBase,
  scanned: Scan,
  weights: ByCasePart,
  { size = REFERENCE_SIZE, skips }: { size?: number; skips?: (index: number) => boolean } = {},
): Neighbour[] {
  const { wishes, bags, wishesToBag, shopper, reward } = scanned;
  const { ties, repeats } = base;
  const best: { index: number; total: number }[] = [];
  let [least, lastTie] = [-Infinity, 0];
  for (let index = 0; index < ties.length; index++) {
    const total =
      (weights.wishes * wishes[index] +
        weights.bags * bags[index] +
        weights.wishesToBag * wishesToBag[index] +
        weights.shopper * shopper[index] +
        weights.reward * reward[index]) /
      PARTS.length;
    if (total < least || (total === least && ties[index] >= lastTie) || repeats.has(index) || skips?.(index)) continue;
    insert(index, total);
  }

  function insert(index: number, total: number): void {
    const before = best.findLastIndex((other) => (other.total - total || ties[index] - ties[other.index]) >= 0);
    best.splice(before + 1, 0, { index, total });
    if (best.length > size) best.pop();
    if (best.length === size) [least, lastTie] = [best[size - 1].total, ties[best[size - 1].index]];
  }

  return best.map(({ index }) => {
    const parts = {
      wishes: wishes[index],
      bags: bags[index],
      wishesToBag: wishesToBag[index],
      shopper: shopper[index],
      reward: reward[index],
    };
    return { ...caseAt(base, index), index, parts, total: weighted(parts, weights) };
  });
}
