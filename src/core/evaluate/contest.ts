import type { Bundle } from "../../walk/bundle.ts";
import { isFilter } from "../../walk/fitting.ts";
import { scores } from "../../walk/rank.ts";
import type { Position } from "../../walk/walk.ts";
import type { Column } from "../catalog/column.ts";
import { isSellable } from "../catalog/product.ts";
import type { Shop } from "../catalog/shop.ts";
import { UNTOUCHED } from "../finder/curation.ts";
import type { Lesson } from "../finder/fit.ts";
import { interviewer } from "../finder/interview.ts";
import { fitOf } from "../finder/learnFinder.ts";
import type { Settings } from "../finder/settings.ts";
import { toBundle } from "../finder/toBundle.ts";
import { range } from "../numbers.ts";
import { neighbourBaselines, type Trait } from "../paper/neighbours.ts";
import { sideOf, splitsOf } from "../paper/splits.ts";
import type { Progress } from "../progress.ts";
import { answerReader } from "../questions/answerReader.ts";
import { likeCounts } from "../paper/likeCounts.ts";

/** Scores each sellable product for the test shopper in this row of the answers. */
export type Contestant = (row: number) => ArrayLike<number>;

export type Entrant = ReturnType<typeof enterFinder>;

export function sellableIn({ products }: Shop): number[] {
  return range(products.length).filter((product) => isSellable(products[product]));
}

/** Learns a finder, and walks it as it would ship. */
export function enterFinder(lesson: Lesson, method: Settings["method"], answers: Column[], progress: Progress) {
  const fit = fitOf({ ...lesson, settings: { ...lesson.settings, method } }, progress);
  const bundle = toBundle(fit, UNTOUCHED, { ...lesson.shop, title: "", madeUp: false });
  const interview = interviewer(bundle, fit.questions, answers);
  // A row is asked for several times running.
  let last = { row: 0, position: interview(0) };
  const positionOf = (row: number) => (last.row === row ? last : (last = { row, position: interview(row) })).position;
  return {
    questions: fit.questions,
    atStart: bundle.belief,
    turnsOf: (row: number) => positionOf(row).turns.filter(({ screen }) => !isFilter(bundle, screen)),
    scoresAfter: (row: number, asked = Infinity) => scores(bundle, rewound(bundle, positionOf(row), asked)),
  };
}

/** Where she stood after her first few learned questions, which follow any filters. */
function rewound(bundle: Bundle, position: Position, learned: number): Position {
  const { steps } = bundle;
  const { path, turns } = position;
  const asked = learned + turns.filter(({ screen }) => isFilter(bundle, screen)).length;
  if (asked >= turns.length) return position;
  const next = turns[asked].screen;
  const reached = path.findIndex((step) => steps[step].screen === next || steps[step].fallbacks.includes(next));
  return { ...position, path: path.slice(0, reached + 1), turns: turns.slice(0, asked) };
}

/** The best-seller list, and the baselines of the paper's §4.3, two of which follow its tree. */
export function enterBaselines(lesson: Lesson, answers: Column[], paper: Entrant) {
  const sellable = sellableIn(lesson.shop);
  const forSale = (all: Float64Array) => sellable.map((product) => all[product]);
  const sales = likeCounts(lesson.likes, lesson.shop.products.length);
  // Recent sales count for more here too, or following a trend would look like a loss.
  const recent = new Float64Array(sales.length);
  lesson.likes.products.forEach((product, like) => (recent[product] += lesson.likes.recency[like]));
  const bestSellers = forSale(recent);

  const neighbours = neighbourBaselines(lesson, splitsOf(lesson.candidates), sales);
  const told = splitsOf(
    lesson.candidates.map(({ question }) => {
      const [{ values, codes }] = answers.filter(({ name }) => name === question.column);
      return { question, read: values.map(answerReader(question)), codes };
    }),
  );
  const splitOf = paper.questions.map(({ id }) => told.findIndex(({ question }) => question.id === id));
  const onPath = (baseline: (path: Trait[]) => Float64Array): Contestant => {
    const known = new Map<string, number[]>();
    return (row) => {
      const path = paper
        .turnsOf(row)
        .flatMap(({ screen, reply }) => (reply ? [{ split: splitOf[screen.question], side: reply[0] }] : []));
      const key = JSON.stringify(path);
      const scored = known.get(key) ?? forSale(baseline(path));
      known.set(key, scored);
      return scored;
    };
  };
  return {
    "best-sellers": () => bestSellers,
    "rank-svm": () => paper.atStart,
    knn: (row) => forSale(neighbours.knn(told.map((split) => sideOf(split, row)))),
    "tree-knn-shoppers": onPath(neighbours.byShoppers),
    "tree-knn-products": onPath(neighbours.byProducts),
  } satisfies Record<string, Contestant>;
}
