import type { Shop } from "../../shop/shop.ts";
import type { Fit } from "../../finder/fit.ts";
import type { Settings } from "../../finder/settings.ts";
import { SALTS } from "../../lib/hash.ts";
import { type Progress, stage } from "../../lib/progress.ts";
import { asksType, isLearned, movesRanking } from "../../questions/question.ts";
import { keptOf } from "../../flowchart/kept.ts";
import type { BundledFinder } from "../../publish/toBundle.ts";
import { type MatchSummary, matchSummaryOf } from "./matchSummary.ts";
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
  /** Null where no question is matched to the catalog. */
  matches: MatchSummary | null;
  coverage: Coverage;
};

/** Is the finder, with the merchandiser's edits and rules, better than the best-seller list? */
export async function evaluateFinder(
  whole: Shop,
  settings: Settings,
  finder: BundledFinder & { whole: Fit },
  progress: Progress,
): Promise<Evaluation> {
  const { bundle, fit, whole: uncut, curation } = finder;
  progress("Choosing the test shoppers", 0);
  const tests = testShoppersOf(whole, SALTS.test);
  const { likes } = tests;
  const readOff = leakingColumns(whole, likes, tests.shoppers);
  const shop = { ...whole, shopperAttributes: whole.shopperAttributes.filter((column) => !readOff.has(column)) };
  const shoppers = tests.shoppers.filter(canAnswer(shop));
  const learned = fit.questions.some(isLearned);
  // Questions that were chosen for how well they fit these very shoppers must be chosen again without them.
  const regrown = curation.approved === undefined && learned;
  const kept = keptOf(uncut, curation, regrown);
  const changes = curation.rules.length + kept.unwanted.length + (curation.corrections?.length ?? 0);
  const edited = changes > 0 || curation.approved !== undefined || !keptOf(uncut, curation, true).plan.ungrown;
  const edits = { kept, curation };
  const typed = fit.questions.some(asksType);
  const top = tests.topFor(typed);

  const measures =
    shoppers.length >= LEAST_TESTED
      ? await measure(
          shop,
          settings,
          { ...tests, shoppers, typed, top, edits, edited, regrown },
          stage(progress, 0, 0.9),
        )
      : null;
  const counts = likeCounts(likes, shop.products.length);
  const likesById = new Map(shop.products.map(({ id }, product) => [id, counts[product]]));
  const facts = {
    top,
    measures,
    matches: matchSummaryOf(finder, likesById),
    readOff: [...readOff].map(({ name }) => name).toSorted(),
  };
  return {
    verdict: verdictOn({
      ...facts,
      withLikes: tests.shoppers.length,
      testable: shoppers.length,
      hasText: shop.reviewTexts.length > 0,
      fromText:
        shop.reviewTexts.length > 0 && fit.questions.some(({ source }) => source === "library" || source === "reviews"),
      typed,
      regrown,
      asks: learned ? "learned" : fit.questions.some(movesRanking) ? "advice" : "nothing",
      hasFilters: bundle.facets.length > 0,
    }),
    method: settings.method,
    ...facts,
    coverage: coverageOf(bundle, likesById, stage(progress, 0.9, 1)),
  };
}
