import type { Bundle } from "../../walk/bundle.ts";
import { isUnknown } from "../catalog/cells.ts";
import type { Shop } from "../catalog/shop.ts";
import type { Fit } from "../finder/fit.ts";
import type { Settings } from "../finder/settings.ts";
import { SALTS } from "../hash.ts";
import { range } from "../numbers.ts";
import { likeCounts } from "../paper/likeCounts.ts";
import { type Progress, stage } from "../progress.ts";
import { shuffled } from "../shuffled.ts";
import { likesOf } from "../tree/likes.ts";
import { sellableIn } from "./contest.ts";
import { type Coverage, coverageOf } from "./coverage.ts";
import { measure, type Measures } from "./measure.ts";
import { readOffPurchases } from "./readOff.ts";
import { LEAST_TESTED, type Verdict, verdictOn } from "./verdict.ts";

export type Evaluation = {
  verdict: Verdict;
  method: Settings["method"];
  /** A liked product counts as found this far down the list. */
  top: number;
  /** Shopper columns left out of the test, because they repeat the purchase. */
  readOff: string[];
  /** Null where too few shoppers can be tested. */
  measures: Measures | null;
  coverage: Coverage;
};

const TOP = 5;

/** Is a finder learned with these settings better than the best-seller list? `bundle` and `fit` are the finder as it stands. */
export async function evaluateFinder(
  whole: Shop,
  settings: Settings,
  { bundle, fit }: { bundle: Bundle; fit: Fit },
  progress: Progress,
): Promise<Evaluation> {
  progress("Choosing the test shoppers", 0);
  const likes = likesOf(whole.choices, whole.shopperIds.length, whole.products.length);
  const sellable = new Map(sellableIn(whole).map((product, place) => [product, place]));
  const likedBy = (shopper: number) =>
    [...likes.products.subarray(likes.starts[shopper], likes.starts[shopper + 1])].flatMap(
      (product) => sellable.get(product) ?? [],
    );
  const likers = shuffled(
    range(whole.shopperIds.length).filter((shopper) => likedBy(shopper).length > 0),
    whole.shopperIds,
    SALTS.test,
  );
  const readOff = readOffPurchases(whole, likes, likers);
  const shop = { ...whole, shopperAttributes: whole.shopperAttributes.filter((column) => !readOff.has(column)) };
  const shoppers = likers.filter(canAnswer(shop));
  // Five of six products would be no test.
  const top = Math.max(1, Math.min(TOP, Math.floor(sellable.size / 2)));
  const typed = fit.questions.some(({ filter }) => filter?.role === "type");

  const measures =
    shoppers.length >= LEAST_TESTED
      ? await measure(shop, settings, { shoppers, likedBy, top, typed }, stage(progress, 0, 0.9))
      : null;
  const counts = likeCounts(likes, shop.products.length);
  const likesById = new Map(shop.products.map(({ id }, product) => [id, counts[product]]));
  const facts = {
    top,
    measures,
    readOff: [...readOff].map(({ name }) => name).toSorted(),
  };
  return {
    verdict: verdictOn({
      ...facts,
      likers: likers.length,
      testable: shoppers.length,
      hasText: shop.reviewTexts.length > 0,
      typed,
      hasFilters: bundle.facets.length > 0,
    }),
    method: settings.method,
    ...facts,
    coverage: coverageOf(bundle, top, likesById, stage(progress, 0.9, 1)),
  };
}

/** A live visitor answers, so a past shopper of whom nothing is known cannot stand in for one. */
function canAnswer({ shopperAttributes, reviewTexts }: Shop): (shopper: number) => boolean {
  const reviewers = new Set(reviewTexts.map(({ shopper }) => shopper));
  const columns = shopperAttributes
    .filter(({ type }) => type !== "text")
    .map(({ values, codes }) => ({ codes, unknown: values.map(isUnknown) }));
  return (shopper) => reviewers.has(shopper) || columns.some(({ codes, unknown }) => !unknown[codes[shopper]]);
}
