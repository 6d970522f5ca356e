import { dot, indexOfMax, normalise, range, sum } from "../../lib/numbers.ts";
import { pooled } from "../../questions/pools.ts";
import type { CrossValidation } from "./folds.ts";

/** Fixed, because held-out likes are mostly of well-known products and say little about how to rank a new one. */
const PENALTY = 16;
/** How many likes per product the attributes' guess is worth. */
const STRENGTHS = [0.25, 0.5, 1, 2, 4, 8, 16];

/**
 * P(product) before any answer, for each round and then for everyone: its likes, smoothed towards what its
 * attributes predict. Held-out likes choose how much.
 */
export function beliefs({ count, totals, ridges }: CrossValidation): Float64Array[] {
  const few = { pools: [[...totals.pools.pools.flat(), ...totals.pools.rest]], rest: [] };
  const options = totals.learned.map(([likes], round) => {
    const logs = likes.map((liked) => Math.log(liked + 0.5));
    const mean = sum(logs) / logs.length;
    const guess = normalise(ridges[round](logs.map((log) => log - mean))(PENALTY).map(Math.exp));
    // The likes of all the pools are shared out by the guess, or a new product would rank by its luck in a pool.
    const own = pooled(likes, few, guess);
    return STRENGTHS.map((strength) =>
      normalise(own.map((liked, product) => liked + strength * likes.length * guess[product])),
    );
  });
  const fits = STRENGTHS.map((_, option) =>
    sum(range(count).map((round) => dot(totals.heldOut[round][0], options[round][option].map(Math.log)))),
  );
  const best = indexOfMax(fits);
  return options.map((option) => option[best]);
}
