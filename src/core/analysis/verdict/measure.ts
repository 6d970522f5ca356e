import type { Shop } from "../../shop/shop.ts";
import { trainingDataOf } from "../../flowchart/learnFinder.ts";
import type { Settings } from "../../finder/settings.ts";
import { mean, range } from "../../lib/numbers.ts";
import { type Progress, stage } from "../../lib/progress.ts";
import { type Scorer, type FinderEdits, baselineScorers, finderScorer } from "./scorers.ts";
import { answersOf, testFolds, withoutShoppers, withGivenType } from "./holdOut.ts";
import { type Estimate, hitRate, lead, meanReciprocalRank, type Result, resultOf } from "./metrics.ts";

const COMPARED_METHODS = [
  "evidence",
  "paper",
  "best-sellers",
  "rank-svm",
  "knn",
  "tree-knn-shoppers",
  "tree-knn-products",
] as const;

export type ComparedMethod = (typeof COMPARED_METHODS)[number];

export type Score = { hits: Estimate; mrr: number };

export type Measures = {
  tested: number;
  folds: number;
  /** The mean number of questions put to a test shopper. */
  asked: number;
  finder: Score;
  bestSellers: Score;
  /** The finder's hit rate less the best-sellers', and less its own before any question. */
  lead: Estimate;
  fromQuestions: Estimate;
  /** After 0, 1, 2... questions. */
  byQuestions: Score[];
  methods: ({ method: ComparedMethod } & Score)[];
};

/** Who can be tested, shuffled; what each liked, as indexes among the sellable products; how far down counts. */
export type TestSet = {
  shoppers: number[];
  likedBy: (shopper: number) => number[];
  top: number;
  /** Whether the finder asks for the type of product. */
  typed: boolean;
  /** Her edits, where she has made any that could change a ranking. */
  decided?: FinderEdits;
};

/** Learns everything afresh without each fold of test shoppers, then sees where each method ranks what they liked. */
export async function measure(shop: Shop, settings: Settings, panel: TestSet, progress: Progress): Promise<Measures> {
  const folds = testFolds(panel.shoppers);
  const visits: Visit[] = [];
  for (const [index, fold] of folds.entries()) {
    const part = stage(progress, index / folds.length, (index + 1) / folds.length);
    visits.push(...(await testOn(shop, settings, fold, panel, part)));
  }

  const { top } = panel;
  const score = (results: Result[]) => ({ hits: hitRate(results, top), mrr: meanReciprocalRank(results) });
  const of = (rival: ComparedMethod) => visits.map(({ rivals }) => rivals[COMPARED_METHODS.indexOf(rival)]);
  const after = (asked: number) => visits.map(({ steps }) => steps[Math.min(asked, steps.length - 1)]);
  const ours = after(Infinity);
  return {
    tested: visits.length,
    folds: folds.length,
    asked: mean(visits.map(({ steps }) => steps.length - 1)),
    finder: score(ours),
    bestSellers: score(of("best-sellers")),
    lead: lead(ours, of("best-sellers"), top),
    fromQuestions: lead(ours, after(0), top),
    byQuestions: range(Math.max(...visits.map(({ steps }) => steps.length))).map((asked) => score(after(asked))),
    methods: COMPARED_METHODS.map((method) => ({ method, ...score(of(method)) })),
  };
}

/** One test shopper's result with each of `RIVALS`, and with her finder after each question. */
type Visit = { rivals: Result[]; steps: Result[] };

async function testOn(
  shop: Shop,
  settings: Settings,
  fold: number[],
  { likedBy, typed, decided }: TestSet,
  progress: Progress,
) {
  const lesson = await trainingDataOf(withoutShoppers(shop, fold), settings, stage(progress, 0, 0.2));
  const given = typed ? withGivenType(shop, fold, likedBy) : undefined;
  const answers = [...answersOf(shop, fold), ...(given ? [given.column] : [])];
  const finders = {
    evidence: finderScorer(lesson, "evidence", answers, stage(progress, 0.2, 0.45)),
    paper: finderScorer(lesson, "paper", answers, stage(progress, 0.45, 0.7)),
  };
  const rivals: Record<ComparedMethod, Scorer> = {
    evidence: finders.evidence.scoresAfter,
    paper: finders.paper.scoresAfter,
    ...baselineScorers(lesson, answers, finders.paper),
  };
  const hers = decided
    ? finderScorer(lesson, settings.method, answers, stage(progress, 0.7, 0.7), decided)
    : finders[settings.method];
  return fold.map((shopper, row): Visit => {
    progress("Trying it on other shoppers", 0.7 + (0.3 * row) / fold.length);
    const quest = given?.quests[row];
    const judged = (scores: ArrayLike<number>) =>
      quest ? resultOf(quest.shown(scores), quest.liked) : resultOf(scores, likedBy(shopper));
    return {
      rivals: COMPARED_METHODS.map((rival) => judged(rivals[rival](row))),
      steps: range(hers.turnsOf(row).length + 1).map((asked) => judged(hers.scoresAfter(row, asked))),
    };
  });
}
