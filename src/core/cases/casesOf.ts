import { placesById } from "../shop/product.ts";
import { hashOf } from "../lib/hash.ts";
import { lazily } from "../lib/memo.ts";
import { range } from "../lib/numbers.ts";
import { type Progress, quietly, stage } from "../lib/progress.ts";
import type { BundleSources } from "../publish/toBundle.ts";
import { usedFinder, type Visit } from "../shop/visit.ts";
import { answerWishes, featuresAsked, type Vocabulary } from "./answerWishes.ts";
import { HELD_OUT_SALT, PURCHASE_REWARD } from "./case.ts";
import { addCase, type CaseBase, caseWriter } from "./caseBase.ts";
import type { Feature } from "./feature.ts";
import { type BagCompleter, bagCompleter } from "./completeBag.ts";
import { type CaseRef, type CaseSources, isBag, withKept } from "./history.ts";
import { type Items, itemsOf } from "./items.ts";
import { listAt } from "./lists.ts";
import { shopperColumns, shopperReader } from "./shopperColumns.ts";
import { matchFeatures } from "./matchFeatures.ts";
import { reviewWishes } from "./reviewWishes.ts";
import type { Shop } from "../shop/shop.ts";
import type { Wish } from "../shop/wish.ts";

const CART_REWARD = 0.5;
const CLICK_REWARD = 0.25;

/** `readShop` gives the part of the shop that the finder learns from. */
export type CaseFinder = BundleSources & { readShop: () => Shop };

export type Cases = {
  base: CaseBase;
  vocabulary: Vocabulary;
  /** None where no case shows what goes with what. */
  completer: () => BagCompleter | undefined;
  /** How many are not retained. They come first. */
  imported: number;
  refOf: (index: number) => CaseRef;
  /** -1 if it is gone. */
  indexOf: (ref: CaseRef) => number;
  /** The visit that a case is, or that led to it. */
  visitOf: (index: number) => Visit | undefined;
};

/** An order and the visit that led to it are one case, and a view of the page alone is not a case. */
function isCaseOfItsOwn(visit: Visit): boolean {
  return usedFinder(visit) && visit.orders.length === 0;
}

/** Makes a case of each review, order, visit and retained case. A finder adds its matches, and reads the reviews. */
export function casesOf(history: CaseSources, finder: CaseFinder | undefined, progress: Progress): Cases {
  const { reviews, orders, kept } = history;
  const questions = finder?.fit.questions ?? [];
  const plain = itemsOf(history.catalog);
  const matches = finder ? matchFeatures(finder, plain) : [];
  const items = { ...plain, features: [...plain.features, ...matches], successors: history.successors };
  const columns = shopperColumns(items, history.shopperAttributes, history.wishKeys);
  const asked = new Set([
    ...history.visits.flatMap(({ turns }) => turns.map(({ question }) => question)),
    ...questions,
  ]);
  const matched = new Set(questions.flatMap(({ id, advice }) => (advice ? id : [])));
  const features = [
    ...[...asked].filter(({ id }) => !matched.has(id)).flatMap(featuresAsked),
    ...columns.map(({ feature }) => feature),
  ];
  const vocabulary = new Map([
    ...[...items.features, ...features].map((feature): [string, Feature] => [feature.id, feature]),
    ...columns.map(({ id, feature }): [string, Feature] => [id, feature]),
    ...matches.flatMap((feature) => feature.parts.map((id): [string, Feature] => [id, feature])),
  ]);
  const writer = caseWriter(items, features);
  const shoppers = shopperReader(writer, vocabulary, columns, history.shoppers);
  const placeOf = placesById(items.products);
  const answered = (visit?: Visit) =>
    visit?.turns.flatMap(({ question, chosen }) =>
      answerWishes(
        vocabulary,
        question,
        question.answers.filter(({ id }) => chosen?.includes(id)),
      ),
    ) ?? [];
  const report = (done: number) =>
    done % 8192 === 0 && progress("Reading past cases", 0.5 + done / 2 / (reviews.rows.length + orders.rows.length));

  const written =
    finder && reviews.texts.some(Boolean)
      ? reviewWishes(vocabulary, questions, finder.readShop, stage(progress, 0, 0.5))
      : undefined;
  const rated = new Map<number, number>();
  const wrote = new Map<number, Wish[]>();
  const ordered = new Set<number>();
  const pair = (shopper: number, product: number) => shopper * items.products.length + product;
  const productHashes = items.products.map(({ id }) => hashOf(id));
  reviews.shoppers.forEach((shopper, at) => {
    report(at);
    const [product, rating] = [reviews.products[at], reviews.ratings[at]];
    // Of two ratings of one product, the better holds for the shopper's orders.
    if (orders.rows.length > 0 && rating > (rated.get(pair(shopper, product)) ?? -1))
      rated.set(pair(shopper, product), rating);
    const wishes = written?.get(reviews.texts[at]);
    // What a shopper wrote of a product also says why it was ordered.
    if (orders.rows.length > 0)
      wrote.set(pair(shopper, product), [...(wrote.get(pair(shopper, product)) ?? []), ...(wishes ?? [])]);
    writer.add({
      ...shoppers.stating(shopper, wishes ?? []),
      bag: [product],
      rewards: [Number.isNaN(rating) ? PURCHASE_REWARD : rating],
      tie: hashOf(shoppers.idOf(shopper), productHashes[product]),
    });
  });

  const visitBefore = new Map(history.visits.flatMap((visit) => visit.orders.map((order) => [order, visit])));
  orders.ids.forEach((id, at) => {
    report(reviews.rows.length + at);
    const [shopper, bag] = [orders.shoppers[at], [...listAt(orders.bags, at)]];
    const rewards = bag.map((product) => rated.get(pair(shopper, product)) ?? PURCHASE_REWARD);
    const reviewed = bag.map((product) => pair(shopper, product)).filter((key) => wrote.has(key));
    for (const key of reviewed) ordered.add(key);
    writer.add({
      ...shoppers.stating(shopper, [
        ...reviewed.flatMap((key) => wrote.get(key) ?? []),
        ...answered(visitBefore.get(id)),
      ]),
      bag,
      rewards,
      tie: hashOf(id, HELD_OUT_SALT),
    });
  });

  const visits = history.visits.filter(isCaseOfItsOwn);
  for (const visit of visits) {
    const { id, carted, clicked, bought } = visit;
    const bag = (carted.length > 0 ? carted : clicked).flatMap((product) => placeOf.get(product) ?? []);
    const reward = carted.length === 0 ? CLICK_REWARD : bought ? PURCHASE_REWARD : CART_REWARD;
    writer.add({ ...shoppers.stating(-1, answered(visit)), bag, rewards: bag.map(() => reward), tie: hashOf(id) });
  }

  for (const each of kept) {
    const bag = each.bag.flatMap((product) => placeOf.get(product) ?? []);
    // Among equals, a case that the merchandiser retained comes first.
    addCase(
      writer,
      { ...each, bag, rewards: each.rewards.filter((_, at) => placeOf.has(each.bag[at])) },
      0,
      each.owner ?? -1,
    );
  }

  const ids = {
    review: reviews.rows,
    order: orders.rows,
    visit: visits.map(({ id }) => id),
    kept: kept.map(({ row }) => row),
  };
  const firstVisit = reviews.rows.length + orders.rows.length;
  const first = { review: 0, order: reviews.rows.length, visit: firstVisit, kept: firstVisit + visits.length };
  const kindOf = (index: number) =>
    (["kept", "visit", "order"] as const).find((kind) => index >= first[kind]) ?? "review";
  const repeats = range(reviews.rows.length).filter((at) =>
    ordered.has(pair(reviews.shoppers[at], reviews.products[at])),
  );
  return {
    base: writer.finish(new Set(repeats)),
    vocabulary,
    completer: completerOf(items, orders, kept),
    imported: first.kept,
    refOf: (index) => ({ kind: kindOf(index), id: String(ids[kindOf(index)][index - first[kindOf(index)]]) }),
    indexOf({ kind, id }) {
      const at = ids[kind].findIndex((other) => String(other) === id);
      return at < 0 ? at : first[kind] + at;
    },
    visitOf: (index) =>
      kindOf(index) === "order" ? visitBefore.get(orders.ids[index - first.order]) : visits[index - first.visit],
  };
}

/** Fitted when a bag is first to be completed. */
function completerOf(items: Items, orders: CaseSources["orders"], kept: CaseSources["kept"]): Cases["completer"] {
  const fitted = lazily(() => {
    const all = withKept(orders, kept, items);
    const hasBags = range(all.ids.length).some((order) => isBag(all, order));
    return { complete: hasBags ? bagCompleter(items, all, quietly) : undefined };
  });
  return () => fitted().complete;
}
