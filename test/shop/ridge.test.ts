import * as fc from "fast-check";
import { Matrix, solve } from "ml-matrix";
import { expect, test } from "vitest";
import { range } from "../../src/core/lib/numbers.ts";
import { seededRandom } from "../../src/core/lib/random.ts";
import { ridgeOn } from "../../src/core/shop/ridge.ts";

test("the ridge solves its normal equations for any penalty", async () => {
  const size = fc.integer({ min: 1, max: 8 });
  await fc.assert(
    fc.property(fc.integer(), size, size, fc.constantFrom(0.5, 4, 64), (seed, products, count, penalty) => {
      const random = seededRandom(seed);
      const x = Matrix.rand(products, count, { random });
      const [weights, targets] = [0, 1].map(() => Float64Array.from(range(products), random));
      const features = {
        count,
        starts: Int32Array.from(range(products + 1), (product) => product * count),
        indexes: Int32Array.from(range(products * count), (at) => at % count),
        values: Float64Array.from(x.to1DArray()),
      };
      const weighted = x.transpose().mmul(Matrix.diag([...weights]));
      const direct = x.mmul(
        solve(weighted.mmul(x).add(Matrix.eye(count).mul(penalty)), weighted.mmul(Matrix.columnVector([...targets]))),
      );
      expect([...ridgeOn(features, weights)(targets)(penalty)]).toEqual(
        direct.to1DArray().map((value) => expect.closeTo(value, 9)),
      );
    }),
  );
});
