import type { TrainingData } from "../../ranking/method.ts";
import { likesOf } from "../../shop/likes.ts";
import type { Shop } from "../../shop/shop.ts";
import { trainingDataOf } from "../../flowchart/learnFinder.ts";
import type { Settings } from "../../finder/settings.ts";
import { mean, range } from "../../lib/numbers.ts";
import { type Progress, stage } from "../../lib/progress.ts";
import { type Scorer, type FinderEdits, baselineScorers, finderScorer } from "./scorers.ts";
import { heldOutFolds, testBatch, type TestBatch, type TestShoppers } from "./holdOut.ts";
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
  /** How many of them had an answer to give to one of its questions. */
  answering: number;
  folds: number;
  /** The mean number of questions put to a test shopper. */
  asked: number;
  finder: Score;
  bestSellers: Score;
  /** The finder's hit rate less the best-sellers', and less its own before any question. */
  lead: Estimate;
  fromQuestions: Estimate;
  /** After 0, 1, 2... questions, with how many had an answer to give to the last of them. */
  byQuestions: (Score & { answering: number })[];
  methods: ({ method: ComparedMethod } & Score)[];
};

export type TestSet = TestShoppers & {
  /** Whether the finder asks for the type of product. */
  typed: boolean;
  top: number;
  /** What is kept of the finder. */
  edits: FinderEdits;
  /** Whether the merchandiser has changed it. Only then is its method also tried afresh. */
  edited: boolean;
  /** Whether its questions are chosen again. */
  regrown: boolean;
};

/** Learns without each fold of test shoppers, then sees where each method ranks what they liked. */
export async function measure(shop: Shop, settings: Settings, tests: TestSet, progress: Progress): Promise<Measures> {
  const folds: ShopperResults[][] = [];
  // Questions that stay were found in everyone's reviews, so finding them again would make no method's test stricter.
  const whole = tests.regrown ? undefined : await trainingDataOf(shop, settings, stage(progress, 0, 0.1));
  for (const { rest, fold, part } of heldOutFolds(shop, tests.shoppers, stage(progress, 0.1, 1))) {
    const training = whole
      ? { ...whole, shop: rest, likes: likesOf(rest.choices, rest.shopperIds.length, rest.products.length) }
      : await trainingDataOf(rest, settings, stage(part, 0, 0.2));
    folds.push(testOn(training, testBatch(shop, tests, fold, tests.typed), tests, part));
  }

  const tested = folds.flat();
  const { top } = tests;
  const score = (results: Result[]) => ({ hits: hitRate(results, top), mrr: meanReciprocalRank(results) });
  const of = (method: ComparedMethod) => tested.map(({ methods }) => methods[COMPARED_METHODS.indexOf(method)]);
  const after = (asked: number) => tested.map(({ steps }) => steps[Math.min(asked, steps.length - 1)]);
  const ours = after(Infinity);
  return {
    tested: tested.length,
    answering: tested.filter(({ answered }) => answered.includes(true)).length,
    folds: folds.length,
    asked: mean(tested.map(({ steps }) => steps.length - 1)),
    finder: score(ours),
    bestSellers: score(of("best-sellers")),
    lead: lead(ours, of("best-sellers"), top),
    fromQuestions: lead(ours, after(0), top),
    byQuestions: range(Math.max(...tested.map(({ steps }) => steps.length))).map((asked) => ({
      ...score(after(asked)),
      answering: tested.filter(({ answered }) => answered[asked - 1]).length,
    })),
    methods: COMPARED_METHODS.map((method) => ({ method, ...score(of(method)) })),
  };
}

/** One test shopper's result with each of `COMPARED_METHODS`, and with the finder after each question. */
type ShopperResults = { methods: Result[]; steps: Result[]; answered: boolean[] };

function testOn(training: TrainingData, batch: TestBatch, { edits, edited }: TestSet, progress: Progress) {
  const { answers } = batch;
  const { settings } = training;
  const finder = finderScorer(training, settings.method, answers, stage(progress, 0.2, 0.4), edits);
  const afresh = (method: Settings["method"], part: Progress) =>
    method === settings.method && !edited ? finder : finderScorer(training, method, answers, part);
  const finders = {
    evidence: afresh("evidence", stage(progress, 0.4, 0.55)),
    paper: afresh("paper", stage(progress, 0.55, 0.7)),
  };
  const scorers: Record<ComparedMethod, Scorer> = {
    evidence: finders.evidence.scoresAfter,
    paper: finders.paper.scoresAfter,
    ...baselineScorers(training, answers, finders.paper),
  };
  return batch.liked.map((liked, row): ShopperResults => {
    progress("Trying it on other shoppers", 0.7 + (0.3 * row) / batch.liked.length);
    const among = batch.among[row];
    const places = liked.map((product) => among.indexOf(product));
    const judged = (scores: ArrayLike<number>) => resultOf(scores, places);
    return {
      methods: COMPARED_METHODS.map((method) => judged(scorers[method](row, among))),
      answered: finder.turnsOf(row).map(({ reply }) => Boolean(reply?.length)),
      steps: range(finder.turnsOf(row).length + 1).map((asked) => judged(finder.scoresAfter(row, among, asked))),
    };
  });
}
