import type { PaperSettings } from "../finder/settings.ts";
import { sum } from "../numbers.ts";
import { standings } from "../places.ts";
import { seededRandom } from "../random.ts";

export type Pairs = { better: Int32Array; worse: Int32Array };

/**
 * Samples the preference pairs (§4.4) without listing them all: one from each of as many equal stretches of the
 * list, so none is taken twice. Products of equal merit make no pair, and neither does one whose merit is NaN.
 */
export function samplePairs(
  merits: Float64Array,
  { pairPercent, mostPairs }: Pick<PaperSettings, "pairPercent" | "mostPairs">,
): Pairs {
  const { order, beaten } = standings(merits);
  const count = sum(beaten);
  const size = Math.min(mostPairs, Math.ceil((count * pairPercent) / 100));
  const pairs = { better: new Int32Array(size), worse: new Int32Array(size) };
  const random = seededRandom(1);
  for (let pair = 0, place = 0, passed = 0, from = 0; pair < size; pair++) {
    const to = Math.floor(((pair + 1) * count) / size);
    const chosen = from + Math.floor(random() * (to - from));
    while (passed + beaten[place] <= chosen) passed += beaten[place++];
    pairs.better[pair] = order[place];
    pairs.worse[pair] = order[chosen - passed];
    from = to;
  }
  return pairs;
}

export function pairsInOrder({ better, worse }: Pairs, scores: Float64Array): number {
  let inOrder = 0;
  for (let pair = 0; pair < better.length; pair++) inOrder += Number(scores[better[pair]] > scores[worse[pair]]);
  return inOrder;
}
