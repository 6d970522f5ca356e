import { indexOfMax, range, sum } from "../lib/numbers.ts";
import { type Case, PURCHASE_REWARD, type QueryCase, wishGroups } from "./case.ts";
import { type CaseBase, caseAt } from "./caseBase.ts";
import { fitter } from "./caseSimilarity.ts";
import { type Items, productValue } from "./items.ts";
import { wishFor } from "./wish.ts";
import type { Wish } from "../shop/wish.ts";
import { priceOf } from "../shop/product.ts";

/** A past case as it stood before its shopper `chose` one of its products. */
export type TellingCase = { index: number; query: QueryCase; chose: number };

const MOST_LOOKED_AT = 2000;
/** So many wishes, or products in a bag, say something and are still read at a glance. */
const IDEAL = 3;

/**
 * A case to show first, from among the first `count`: a happy shopper who got what they asked for, or else had a small
 * bag, with products that many others chose, so that there are similar cases.
 */
export function tellingCase(base: CaseBase, count: number, onSale: Set<number>): TellingCase | undefined {
  const chosen = new Int32Array(base.items.products.length);
  for (const product of base.bags.members) chosen[product]++;
  const stride = Math.ceil(count / MOST_LOOKED_AT);
  const options = range(count / stride).flatMap((at) => {
    const past = caseAt(base, at * stride);
    const isHappy = past.bag.length > 0 && past.rewards.every((reward) => reward >= PURCHASE_REWARD);
    if (!isHappy || !past.bag.every((product) => onSale.has(product))) return [];
    const { merit, ...before } = beforeChoice(base, past, chosen);
    const fewest = past.bag.reduce((least, product) => Math.min(least, chosen[product]), Infinity);
    return { index: at * stride, ...before, merit: merit + fewest / (fewest + count) };
  });
  return options.at(indexOfMax(options.map(({ merit }) => merit)));
}

function beforeChoice({ items }: CaseBase, past: Case, chosen: Int32Array) {
  const { general, bag, shopper } = past;
  const [wishes = [], ...others] = past.items;
  const said = wishGroups(past).flat().length + shopper.length;
  if (said === 0 && bag.length > 1) {
    const [chose, ...held] = bag.toSorted((a, b) => chosen[a] - chosen[b]);
    return { query: { general, items: [], bag: held, shopper }, chose, merit: nearness(bag.length) };
  }
  // Of products that suit the wishes equally, the dearest is what the shopper came for.
  const byPrice = bag.toSorted((a, b) => (priceOf(items.products[b]) ?? 0) - (priceOf(items.products[a]) ?? 0));
  const met = byPrice.map(fitter(items, wishes));
  const chose = byPrice[indexOfMax(met)];
  // Any shopper knows what type of product they came for, though a review does not say it.
  const type = items.type && wishFor(items.type.id, productValue(items.type, chose));
  const typed = type && !wishes.some(({ feature }) => feature === type.feature) ? [type, ...wishes] : wishes;
  const gotIt = Math.max(...met) === wishes.length;
  return {
    query: { general, items: [typed, ...others], bag: [], shopper },
    chose,
    merit: said === 0 ? 0 : nearness(said) + Number(gotIt) * IDEAL + prominence(items, wishes),
  };
}

/** From 1 to `IDEAL`. */
function nearness(count: number): number {
  return Math.max(1, IDEAL - Math.abs(count - IDEAL));
}

/** A finder asks first what matters most, so its nth question counts 1/n, however many of its answers are wished for. */
function prominence({ features }: Items, wishes: Wish[]): number {
  const questions = Map.groupBy(
    features.filter(({ answers }) => answers),
    ({ answers }) => answers?.question,
  );
  const isWished = ({ id }: { id: string }) => wishes.some(({ feature }) => feature === id);
  return sum(Array.from(questions.values(), (answers, at) => Number(answers.some(isWished)) / (at + 1)));
}
