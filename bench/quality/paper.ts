// Rebuilds Tables 4 and 6 of Das et al. 2013 on its synthetic data; docs/contributing/paper.md discusses the results.
import Papa from "papaparse";
import type { Shop } from "../../src/core/shop/shop.ts";
import { type Scorer, baselineScorers, finderScorer } from "../../src/core/analysis/verdict/scorers.ts";
import { answersOf, withoutShoppers } from "../../src/core/analysis/verdict/holdOut.ts";
import { resultOf } from "../../src/core/analysis/verdict/metrics.ts";
import { trainingDataOf } from "../../src/core/flowchart/learnFinder.ts";
import { DEFAULT_SETTINGS, PAPER_LIMITS, PAYOFFS, type Settings } from "../../src/core/finder/settings.ts";
import { mean, range } from "../../src/core/lib/numbers.ts";
import { meritsOf } from "../../src/core/ranking/paper/merits.ts";
import { readShop } from "../../src/main/store/shop.ts";
import { withImported } from "../support/imported.ts";
import { syntheticShop } from "./syntheticShop.ts";
import { likeCounts } from "../../src/core/shop/likes.ts";
import { samplePairs } from "../../src/core/ranking/paper/ranker.ts";

const SEEDS = [1, 2, 3, 4, 5];
const FOLDS = 10;
/** As published: no cap on the height or the pairs. */
const UNCAPPED: Settings = {
  ...DEFAULT_SETTINGS,
  maxQuestions: Infinity,
  mostPairs: Infinity,
  leastShoppers: PAPER_LIMITS.leastShoppers.min,
};
const TABLE_4 = { root: 0.06, leaves: 0.231, "k-NN": 0.604, "SA.k-NN, shoppers": 0.58, questions: 6 };
/** Training size, then the MRR with all pairs and with half. */
const TABLE_6 = [
  [50, 0.045, 0.045],
  [100, 0.097, 0.093],
  [150, 0.131, 0.128],
  [200, 0.199, 0.196],
  [250, 0.204, 0.203],
  [300, 0.2, 0.2],
];

const quietly = () => {};

function imported(seed: number): Shop {
  const files = Object.entries<object[]>(syntheticShop(seed)).map(([name, rows]) => ({
    name: `${name}.csv`,
    bytes: Buffer.from(Papa.unparse(rows)),
  }));
  return withImported(files, (project) => readShop(project));
}

/** Learns from the shoppers who `train`, and tests on those of the others who rated high (§4.2). */
async function trial(
  shop: Shop,
  trains: (shopper: number) => boolean,
  settings: Settings,
): Promise<Record<string, number>> {
  const everyone = range(shop.shopperIds.length);
  const others = everyone.filter((shopper) => !trains(shopper));
  const { likes } = await trainingDataOf(shop, settings, quietly);
  const tested = others.filter((shopper) => likes.weights[shopper] > 0);
  const answers = answersOf(shop, tested);
  const mrr = (contestant: Scorer) =>
    mean(
      tested.map(
        (shopper, row) =>
          resultOf(contestant(row, range(shop.products.length)), [likes.products[likes.starts[shopper]]]).reciprocal,
      ),
    );

  const lesson = await trainingDataOf(withoutShoppers(shop, others), settings, quietly);
  const started = performance.now();
  const tree = finderScorer(lesson, "paper", answers, quietly);
  const ms = performance.now() - started;
  const baselines = baselineScorers(lesson, answers, tree);

  // About the most that tags could give: the likes of all who share a shopper's tags, that shopper's included.
  const tagsOf = (shopper: number) => shop.shopperAttributes.map(({ codes }) => codes[shopper]).join();
  const alike = Map.groupBy(everyone, tagsOf);
  return {
    root: mrr(baselines["rank-svm"]),
    leaves: mrr(tree.scoresAfter),
    "k-NN": mrr(baselines.knn),
    "SA.k-NN, shoppers": mrr(baselines["tree-knn-shoppers"]),
    "SA.k-NN, products": mrr(baselines["tree-knn-products"]),
    ceiling: mrr((row) => likeCounts(likes, shop.products.length, alike.get(tagsOf(tested[row])))),
    questions: mean(tested.map((_, row) => tree.turnsOf(row).length)),
    pairs: samplePairs(meritsOf(lesson)(Int32Array.from(everyone)), settings).better.length,
    ms,
  };
}

/** The mean of each figure over the shops and the folds. */
async function crossValidated(
  shops: Shop[],
  trains: (shopper: number, fold: number) => boolean,
  changes: Partial<Settings> = {},
) {
  const trials: Record<string, number>[] = [];
  for (const shop of shops)
    for (const fold of range(FOLDS))
      trials.push(await trial(shop, (shopper) => trains(shopper, fold), { ...UNCAPPED, ...changes }));
  return Object.fromEntries(
    Object.keys(trials[0]).map((key) => [key, Number(mean(trials.map((one) => one[key])).toFixed(3))]),
  );
}

const shops = SEEDS.map(imported);
const nineTenths = (shopper: number, fold: number) => shopper % FOLDS !== fold;

console.log(`Table 4: ten-fold MRR at uncapped height, on ${SEEDS.length} draws of the synthetic data`);
const table4: Record<string, object> = { published: TABLE_4 };
for (const [index, shop] of shops.entries()) table4[`seed ${SEEDS[index]}`] = await crossValidated([shop], nineTenths);
for (const payoff of PAYOFFS) table4[`all, ${payoff}`] = await crossValidated(shops, nineTenths, { payoff });
table4["all, unpruned"] = await crossValidated(shops, nineTenths, { prune: false });
console.table(table4, ["root", "leaves", "k-NN", "SA.k-NN, shoppers", "SA.k-NN, products", "ceiling", "questions"]);

console.log("Table 6: all of the preference pairs (counted at the root) against half of them");
const table6: Record<string, object> = {};
for (const [size, ...published] of TABLE_6) {
  const stretch = (shopper: number, fold: number) => Math.floor(shopper / size) === fold;
  for (const [index, pairPercent] of [100, 50].entries()) {
    const { pairs, ms, leaves } = await crossValidated(shops, stretch, { pairPercent });
    table6[`${size} reviews, ${pairPercent}%`] = {
      pairs: Math.round(pairs),
      ms,
      MRR: leaves,
      published: published[index],
    };
  }
}
console.table(table6);
