import * as fc from "fast-check";
import { expect, test } from "vitest";
import { testFolds } from "../../src/core/analysis/verdict/holdOut.ts";
import { hitRate, lead, resultOf } from "../../src/core/analysis/verdict/metrics.ts";
import { mean, range } from "../../src/core/lib/numbers.ts";
import { seededRandom } from "../../src/core/lib/random.ts";

const found = (hit) => ({ best: hit ? 1 : 9 });

test("a result agrees with sorting the whole list, ties included", async () => {
  const scores = fc.array(fc.nat(4), { minLength: 12, maxLength: 12 });
  await fc.assert(
    fc.property(scores, fc.uniqueArray(fc.nat(11), { minLength: 1 }), (scored, liked) => {
      const list = range(12).toSorted((a, b) => scored[b] - scored[a]);
      const ranks = liked.map((product) => list.indexOf(product) + 1);
      expect(resultOf(scored, liked)).toEqual({
        best: Math.min(...ranks),
        reciprocal: expect.closeTo(mean(ranks.map((rank) => 1 / rank))),
      });
    }),
  );
});

test("both intervals hold the truth about 95 times in 100", () => {
  const random = seededRandom(1);
  const trials = range(1000).map(() => {
    const luck = range(150).map(random);
    const ours = luck.map((draw) => found(draw < 0.4));
    const theirs = luck.map((draw) => found(draw > 0.2 && draw < 0.5));
    return [hitRate(ours, 5), lead(ours, theirs, 5)];
  });
  [0.4, 0.1].forEach((truth, which) => {
    const held = mean(trials.map((trial) => Number(trial[which].low <= truth && truth <= trial[which].high)));
    expect(held).toBeGreaterThan(0.93);
    expect(held).toBeLessThan(0.97);
  });
});

test("a small shop tests everyone once, and a large one a bounded number", () => {
  expect(testFolds(range(103)).flat()).toEqual(range(103));
  expect(testFolds(range(100_000)).map(({ length }) => length)).toEqual([4000]);
});
