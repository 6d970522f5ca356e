import { standardised } from "../../lib/numbers.ts";
import { scoresOf } from "../../shop/features.ts";
import type { CatalogIndex } from "./catalogIndex.ts";

/** The language model's vectors, of length one: of a typed answer, and of an index's vocabulary and gists. */
export type Meanings = { answer: Float32Array; words: Float32Array[]; known: Float32Array[] };

/** In standard deviations above the vocabulary's mean. */
const STANDING_OUT = 2.5;
const MOST_NEAR = 10;

/**
 * What the model makes of an answer with these stems: the catalog's words that stand out as near it, how far each
 * product's words lean towards it as a whole, and its cosine to each of the library's answers.
 */
export function nearWords({ vocabulary, features, text }: CatalogIndex, stems: string[], meanings: Meanings) {
  // Where every product speaks of hair, "frizzy hair" is about frizz. A word is taken out as far as it is common.
  let point = meanings.answer;
  for (const [at, { stem }] of vocabulary.entries()) {
    if (stems.length < 2 || !stems.includes(stem)) continue;
    const share = text.holdersOf(stem) / text.products;
    point = point.map((value, axis) => value - share * meanings.words[at][axis]);
  }
  const nearness = standardised(cosinesTo(point, meanings.words));
  const byStem = new Map(vocabulary.map(({ stem }, at) => [stem, nearness[at]]));
  // Cubed, so that many faintly near words do not outweigh a close one.
  const leanings = Float64Array.from(features.stems, (stem) => Math.max(0, byStem.get(stem) ?? 0) ** 3);
  return {
    words: vocabulary
      .flatMap((word, at) =>
        nearness[at] > STANDING_OUT ? { ...word, weight: (nearness[at] - STANDING_OUT) ** 1.5 } : [],
      )
      .toSorted((a, b) => b.weight - a.weight)
      .slice(0, MOST_NEAR),
    leanings: scoresOf(features, leanings),
    known: cosinesTo(meanings.answer, meanings.known),
  };
}

function cosinesTo(point: Float32Array, vectors: Float32Array[]): Float64Array {
  const length = Math.hypot(...point);
  return Float64Array.from(vectors, (vector) => {
    let total = 0;
    for (let axis = 0; axis < point.length; axis++) total += point[axis] * vector[axis];
    return total / length;
  });
}
