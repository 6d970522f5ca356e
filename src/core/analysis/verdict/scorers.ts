import type { Bundle } from "../../../walk/bundle.ts";
import { scores, rankingScores } from "../../../walk/rank.ts";
import type { Position } from "../../../walk/walk.ts";
import type { Column } from "../../shop/column.ts";
import { type Curation, UNTOUCHED } from "../../finder/curation.ts";
import { interviewer, repliesIn } from "../../publish/interview.ts";
import { learn } from "../../flowchart/learnFinder.ts";
import type { Settings } from "../../finder/settings.ts";
import { bareBundle } from "../../publish/toBundle.ts";
import { neighbourBaselines, type Trait } from "../../ranking/paper/neighbours.ts";
import { sideOf, splitsOf } from "../../ranking/paper/splits.ts";
import type { Progress } from "../../lib/progress.ts";
import { range } from "../../lib/numbers.ts";
import { movesRanking } from "../../questions/question.ts";
import { remembering } from "../../lib/memo.ts";
import { shownFit } from "../../finder/marks.ts";
import { type Kept, NOTHING_KEPT } from "../../flowchart/kept.ts";
import type { TrainingData } from "../../ranking/method.ts";
import { likeCounts, recentLikes } from "../../shop/likes.ts";
import { sellableIn } from "./holdOut.ts";

/** Scores some of the sellable products for the test shopper in this row of the answers. */
export type Scorer = (row: number, among: number[]) => ArrayLike<number>;

export type FinderScorer = ReturnType<typeof finderScorer>;
/** The steps that learning keeps, and the rest of the curation. */
export type FinderEdits = { kept: Kept; curation: Curation };

/** Learns a finder, and walks it as it would ship. */
export function finderScorer(
  training: TrainingData,
  method: Settings["method"],
  answers: Column[],
  progress: Progress,
  { kept, curation }: FinderEdits = { kept: NOTHING_KEPT, curation: UNTOUCHED },
) {
  const fit = shownFit(
    learn({ ...training, settings: { ...training.settings, method } }, progress, kept),
    curation.marks,
  );
  const bundle = bareBundle({ fit, curation, storefront: { ...training.shop, title: "", madeUp: false } });
  const interview = interviewer(bundle, fit.questions, answers);
  const learned = ({ turns }: Position) => turns.filter(({ screen }) => movesRanking(fit.questions[screen.question]));
  // A row is asked for several times running.
  const lastRow = remembering<Position[]>();
  const positionsOf = (row: number) =>
    lastRow(row, () => {
      const passed: Position[] = [];
      interview(row, (position) => (passed[learned(position).length] = position));
      return passed;
    });
  /** The position after so many learned questions. */
  const after = (row: number, asked: number) => positionsOf(row)[Math.min(asked, positionsOf(row).length - 1)];
  return {
    questions: fit.questions,
    atStart: bundle.belief,
    turnsOf: (row: number) => learned(after(row, Infinity)),
    scoresAfter: (row: number, among: number[], asked = Infinity) => {
      const position = after(row, asked);
      return (position.rules.length > 0 ? ruledScores : scores)(bundle, position, among);
    },
  };
}

/** What the rules turn away comes last. */
function ruledScores(bundle: Bundle, position: Position, among: number[]): ArrayLike<number> {
  const scoreOf = rankingScores(bundle, position);
  const offered = new Uint8Array(bundle.products.length);
  for (const offer of position.offers) offered[bundle.offers[offer].product] = 1;
  return among.map((product) => (offered[product] ? scoreOf(product) : -Number.MAX_SAFE_INTEGER));
}

/** The best-seller list, and the baselines of the paper's §4.3, two of which follow its tree. */
export function baselineScorers(training: TrainingData, answers: Column[], paper: FinderScorer) {
  const sellable = sellableIn(training.shop);
  const forSale = (all: Float64Array, among: number[]) => among.map((place) => all[sellable[place]]);
  const sales = likeCounts(training.likes, training.shop.products.length);
  const bestSellers = recentLikes(training.likes, sales.length);

  const neighbours = neighbourBaselines(training, splitsOf(training.candidates), sales);
  const testSplits = splitsOf(
    training.candidates.map(({ question }) => {
      const [column] = answers.filter(({ name }) => name === question.column);
      const rows = range(column.codes.length);
      return { question, read: rows.map(repliesIn(column)(question)), codes: Int32Array.from(rows) };
    }),
  );
  const splitOf = paper.questions.map(({ id }) => testSplits.findIndex(({ question }) => question.id === id));
  const onPath = (baseline: (path: Trait[]) => Float64Array): Scorer => {
    const known = new Map<string, Float64Array>();
    return (row, among) => {
      const path = paper
        .turnsOf(row)
        .flatMap(({ screen, reply }) => (reply ? [{ split: splitOf[screen.question], side: reply[0] }] : []));
      const key = JSON.stringify(path);
      const scored = known.get(key) ?? baseline(path);
      known.set(key, scored);
      return forSale(scored, among);
    };
  };
  return {
    "best-sellers": (_, among) => forSale(bestSellers, among),
    "rank-svm": (_, among) => among.map((product) => paper.atStart[product]),
    knn: (row, among) => forSale(neighbours.knn(testSplits.map((split) => sideOf(split, row))), among),
    "tree-knn-shoppers": onPath(neighbours.byShoppers),
    "tree-knn-products": onPath(neighbours.byProducts),
  } satisfies Record<string, Scorer>;
}
