import { indexOfMax, range, sum } from "../lib/numbers.ts";
import type { Progress } from "../lib/progress.ts";
import { pick, seededRandom } from "../lib/random.ts";
import { DEFAULT_WEIGHTS, PARTS, type ByCasePart, possibleParts, type QueryCase, PURCHASE_REWARD } from "./case.ts";
import { caseAt, type CaseBase, shareShopper } from "./caseBase.ts";
import { listAt } from "./lists.ts";
import { productsOf } from "./matching.ts";
import { referenceSet, scan } from "./referenceSet.ts";
import { suggestItems } from "./suggestItems.ts";

/** `before` and `after` are mean reciprocal ranks, over cases that had no part in choosing the weights. */
export type Tuning = { cases: number; before: number; after: number; weights?: ByCasePart };

export const LEAST_HELD_OUT = 40;

type HeldOutCase = { index: number; query: QueryCase; hidden: number };

const MOST_HELD_OUT = 400;
/** A smaller gain is more likely luck than not. */
const CLEARLY = 1.03;
const TRIES = 24;
const STEPS = [0, 0.25, 0.5, 0.75, 1];
/** In a larger catalog the hidden product is ranked among this many, the most chosen. */
const MOST_CANDIDATES = 200;

/**
 * Hides a liked product of each held-out case, and ranks it from the rest of that case, without any case of its shopper.
 * Half of them choose among the weights, and `weights` is given only if the other half agree.
 */
export function tuneWeights(base: CaseBase, available: number[], current: ByCasePart, progress: Progress): Tuning {
  const { items } = base;
  const heldOut = heldOutCases(base, new Set(productsOf(items, available)));
  if (heldOut.length < LEAST_HELD_OUT) return { cases: heldOut.length, before: 0, after: 0 };
  const tries = triesFor(heldOut, current);
  const variantsOf = Map.groupBy(available, (variant) => items.variants[variant].product);
  const chosen = new Int32Array(items.products.length);
  for (const product of base.bags.members) chosen[product]++;
  const candidates = [...variantsOf.keys()]
    .toSorted((a, b) => chosen[b] - chosen[a] || a - b)
    .slice(0, MOST_CANDIDATES);

  function ranksUnder(some: ByCasePart[], { index, query, hidden }: HeldOutCase, done: number): number[] {
    progress("Trying weights on past cases", done);
    const scanned = scan(base, query);
    const skips = (other: number) => shareShopper(base, index, other);
    const among = [...new Set([...candidates, hidden])].flatMap((product) => variantsOf.get(product) ?? []);
    const search = { wishes: query.items[0] ?? [], bag: query.bag, available: among };
    return some.map((weights) => {
      const { ranked } = suggestItems(items, referenceSet(base, scanned, weights, { skips }), search);
      const place = ranked.findIndex(({ product }) => product === hidden);
      return place < 0 ? 0 : 1 / (place + 1);
    });
  }
  function means(some: ByCasePart[], half: number): number[] {
    const ranks = heldOut
      .filter((_, at) => at % 2 === half)
      .map((one, at, all) => ranksUnder(some, one, half ? 0.9 + (0.1 * at) / all.length : (0.9 * at) / all.length));
    return some.map((_, at) => sum(ranks.map((each) => each[at])) / ranks.length);
  }

  const best = tries[indexOfMax(means(tries, 0))];
  const [before, after] = means([current, best], 1);
  return { cases: heldOut.length, before, after, weights: after > CLEARLY * before ? best : undefined };
}

/** Cases that liked something still on sale, and that say something besides. */
function heldOutCases(base: CaseBase, onSale: Set<number>): HeldOutCase[] {
  const heldOut: HeldOutCase[] = [];
  for (const index of range(base.ties.length).toSorted((a, b) => base.ties[a] - base.ties[b])) {
    if (heldOut.length === MOST_HELD_OUT) break;
    if (listAt(base.bags, index).length === 0) continue;
    const past = caseAt(base, index);
    const liked = past.bag.filter((product, at) => past.rewards[at] >= PURCHASE_REWARD && onSale.has(product));
    const hidden = liked.at(base.ties[index] % liked.length);
    const query = { ...past, bag: past.bag.filter((product) => product !== hidden) };
    if (hidden !== undefined && sum(Object.values(possibleParts(query))) > 1) heldOut.push({ index, query, hidden });
  }
  return heldOut;
}

/** The present weights first, so that they win a tie. A part that no trial has cannot be judged, and stays as it is. */
function triesFor(heldOut: HeldOutCase[], current: ByCasePart): ByCasePart[] {
  const judged = PARTS.filter((part) => heldOut.some(({ query }) => possibleParts(query)[part] > 0));
  const random = seededRandom(1);
  const changed = (weightOf: (part: keyof ByCasePart) => number) => ({
    ...current,
    ...Object.fromEntries(judged.map((part) => [part, weightOf(part)])),
  });
  const tries = [
    current,
    changed((part) => DEFAULT_WEIGHTS[part]),
    ...range(TRIES).map(() => changed(() => pick(random, STEPS))),
  ];
  return [...new Map(tries.map((weights) => [JSON.stringify(weights), weights])).values()].filter(
    (weights) => weights === current || judged.some((part) => part !== "reward" && weights[part] > 0),
  );
}
