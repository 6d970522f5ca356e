import * as fc from "fast-check";
import { expect, test } from "vitest";
import { range, sum } from "../../src/core/lib/numbers.ts";
import { rankSvm } from "../../src/core/ranking/paper/rankSvm.ts";
import { COMBINE } from "../../src/core/ranking/paper/growTree.ts";
import { pairsInOrder, samplePairs } from "../../src/core/ranking/paper/ranker.ts";

const ALL = { pairPercent: 100, mostPairs: Infinity };
const listed = ({ better, worse }) => range(better.length).map((pair) => `${better[pair]}>${worse[pair]}`);

function sparse(rows) {
  const entries = rows.map((row) => [...row.entries()].filter(([, value]) => value !== 0));
  return {
    count: rows[0].length,
    starts: Int32Array.from(range(rows.length + 1), (row) => entries.slice(0, row).flat().length),
    indexes: Int32Array.from(entries.flat(), ([index]) => index),
    values: Float64Array.from(entries.flat(), ([, value]) => value),
  };
}

/** The least of a convex function of two numbers, by ever finer grids. */
function bruteForce(objective) {
  let best = [0, 0];
  for (let step = 1; step > 1e-5; step /= 2) {
    const grid = range(41 * 41).map((at) => [
      best[0] + step * ((at % 41) - 20),
      best[1] + step * (Math.floor(at / 41) - 20),
    ]);
    const values = grid.map(objective);
    best = grid[values.indexOf(Math.min(...values))];
  }
  return objective(best);
}

test("RankSVM reaches the brute-force optimum, whichever Hessian it starts from", async () => {
  const feature = fc.integer({ min: -3, max: 3 });
  const product = fc.record({ row: fc.tuple(feature, feature), merit: fc.nat(4) });
  await fc.assert(
    fc.property(fc.array(product, { minLength: 2, maxLength: 7 }), fc.constantFrom(0.001, 0.1, 5), (products, cost) => {
      const rows = products.map(({ row }) => row);
      const pairs = samplePairs(
        Float64Array.from(products, ({ merit }) => merit),
        ALL,
      );
      const score = ([a, b], index) => a * rows[index][0] + b * rows[index][1];
      const loss = (w) =>
        Array.from(
          pairs.better,
          (better, pair) => Math.max(0, 1 - score(w, better) + score(w, pairs.worse[pair])) ** 2,
        );
      const objective = (w) => (w[0] ** 2 + w[1] ** 2) / 2 + cost * sum(loss(w));
      const least = bruteForce(objective);

      const stranger = rankSvm(
        sparse([
          [9, 1],
          [0, 0],
        ]),
        { better: [0], worse: [1] },
        { cost: 3, tolerance: 0.1 },
      );
      for (const hessian of [undefined, stranger.hessian]) {
        const { weights, scores } = rankSvm(sparse(rows), pairs, { cost, tolerance: 1e-8, hessian });
        expect(objective(weights)).toBeCloseTo(least, 5);
        rows.forEach((_, index) => expect(scores[index]).toBeCloseTo(score(weights, index), 9));
      }
    }),
    { numRuns: 30 },
  );
});

test("the paper's Tables 2 and 3: the mean ratings give three pairs, and the unreviewed camera is ranked too", () => {
  const cameras = [
    [5, 36.3],
    [1.7, 10.1],
    [2, 14],
    [4.5, 28.1],
  ];
  const pairs = samplePairs(Float64Array.of(4, 3.5, (4.5 + 3) / 2, NaN), ALL);
  expect(listed(pairs).toSorted()).toEqual(["0>1", "0>2", "2>1"]);
  const { scores } = rankSvm(sparse(cameras), pairs, { cost: 0.001, tolerance: 1e-6 });
  expect(pairsInOrder(pairs, scores)).toBe(3);
  expect(range(4).toSorted((a, b) => scores[b] - scores[a])).toEqual([0, 3, 2, 1]);
});

test("a sample holds the share asked for, of true pairs, none twice", async () => {
  const merit = fc.oneof(fc.nat(5), fc.constant(NaN));
  await fc.assert(
    fc.property(
      fc.array(merit, { maxLength: 25 }),
      fc.integer({ min: 1, max: 100 }),
      fc.nat(200),
      (merits, pairPercent, mostPairs) => {
        const all = merits.flatMap((a, better) => merits.flatMap((b, worse) => (a > b ? [`${better}>${worse}`] : [])));
        const sample = listed(samplePairs(Float64Array.from(merits), { pairPercent, mostPairs }));
        expect(new Set(sample).size).toBe(Math.min(mostPairs, Math.ceil((all.length * pairPercent) / 100)));
        expect(all).toEqual(expect.arrayContaining(sample));
      },
    ),
  );
});

test.each([
  ["sum", 1.25],
  ["arithmetic", 0.8125],
  ["geometric", Math.SQRT1_2],
  ["harmonic", 4 / 7],
])("the %s payoff", (name, expected) => {
  expect(COMBINE[name]({ payoff: 1, shoppers: 30 }, { payoff: 0.25, shoppers: 10 })).toBeCloseTo(expected);
});
