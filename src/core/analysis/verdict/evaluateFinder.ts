import type { Bundle } from "../../../walk/bundle.ts";
import type { Shop } from "../../shop/shop.ts";
import type { Fit } from "../../finder/fit.ts";
import type { Settings } from "../../finder/settings.ts";
import { SALTS } from "../../lib/hash.ts";
import { type Progress, stage } from "../../lib/progress.ts";
import { asksType } from "../../questions/question.ts";
import { keptOf } from "../../flowchart/kept.ts";
import type { Curation } from "../../finder/curation.ts";
import { type Coverage, coverageOf } from "./coverage.ts";
import { measure, type Measures } from "./measure.ts";
import { leakingColumns } from "./leakage.ts";
import { LEAST_TESTED, type Verdict, verdictOn } from "./verdict.ts";
import { likeCounts } from "../../shop/likes.ts";
import { canAnswer, testShoppersOf } from "./holdOut.ts";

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

/** Is a finder learned with these settings, and with the merchandiser's edits and rules, better than the best-seller list? */
export async function evaluateFinder(
  whole: Shop,
  settings: Settings,
  { bundle, fit, whole: uncut, curation }: { bundle: Bundle; fit: Fit; whole: Fit; curation: Curation },
  progress: Progress,
): Promise<Evaluation> {
  progress("Choosing the test shoppers", 0);
  const tests = testShoppersOf(whole, SALTS.test);
  const { likes, top } = tests;
  const readOff = leakingColumns(whole, likes, tests.shoppers);
  const shop = { ...whole, shopperAttributes: whole.shopperAttributes.filter((column) => !readOff.has(column)) };
  const shoppers = tests.shoppers.filter(canAnswer(shop));
  const kept = keptOf(uncut, curation);
  const edits =
    kept.plan.ungrown && curation.rules.length + kept.unwanted.length === 0 ? undefined : { kept, curation };
  const typed = fit.questions.some(asksType);

  const measures =
    shoppers.length >= LEAST_TESTED
      ? await measure(shop, settings, { ...tests, shoppers, typed, edits }, stage(progress, 0, 0.9))
      : null;
  const counts = likeCounts(likes, shop.products.length);
  const likesById = new Map(shop.products.map(({ id }, product) => [id, counts[product]]));
  const facts = { top, measures, readOff: [...readOff].map(({ name }) => name).toSorted() };
  return {
    verdict: verdictOn({
      ...facts,
      withLikes: tests.shoppers.length,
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
