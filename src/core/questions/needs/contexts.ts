import { keySet } from "../../../walk/phrases.ts";
import type { Corpus } from "./corpus.ts";
import type { Term } from "./terms.ts";

const WINDOW = 3;
const ENOUGH_MENTIONS = 1000;
const JOINING = keySet("and or vs than");

/** Compares terms by the company that they keep. */
export function contextsIn({ words, keys }: Corpus) {
  const uses = new Int32Array(keys.length);
  for (const word of words) uses[word]++;
  const known = new Map<Term, { word: number; weight: number }[]>();
  const dense = new Map<Term, Float32Array>();

  /** The words near a term, weighted by their pointwise mutual information with it, at unit length. */
  const contextOf = (term: Term) => {
    const counts = new Map<number, number>();
    let total = 0;
    const countFrom = (from: number, step: number) => {
      for (let place = from; place !== from + WINDOW * step && words[place] > 0; place += step, total++)
        counts.set(words[place], (counts.get(words[place]) ?? 0) + 1);
    };
    for (const place of term.places.slice(0, ENOUGH_MENTIONS)) {
      countFrom(place - 1, -1);
      countFrom(place + term.words.length, 1);
    }
    const weights = [...counts]
      .map(([word, count]) => {
        const information = Math.log((count / total) * (words.length / uses[word]));
        return { word, weight: count > 1 ? Math.sqrt(count) * information : 0 };
      })
      .filter(({ weight }) => weight > 0);
    const length = Math.hypot(...weights.map(({ weight }) => weight));
    const context = weights.map(({ word, weight }) => ({ word, weight: weight / length }));
    known.set(term, context);
    return context;
  };
  const denseOf = (term: Term) => {
    const weights = new Float32Array(keys.length);
    for (const { word, weight } of known.get(term) ?? contextOf(term)) weights[word] = weight;
    dense.set(term, weights);
    return weights;
  };

  const timesJoined = (a: Term, b: Term) =>
    a.places.filter((place) => {
      const next = place + a.words.length;
      return JOINING.has(keys[words[next]]) && (words[next + 1] === b.words[0] || words[next + 2] === b.words[0]);
    }).length;

  return {
    /** The cosine of two terms' contexts. The first is one of few, and is laid out for quick look-up. */
    similarity(a: Term, b: Term): number {
      const weights = dense.get(a) ?? denseOf(a);
      let cosine = 0;
      for (const { word, weight } of known.get(b) ?? contextOf(b)) cosine += weight * weights[word];
      return cosine;
    },
    /** People write "acne and eczema", but never join two words for one thing. */
    areListed: (a: Term, b: Term) =>
      timesJoined(a, b) + timesJoined(b, a) >= 0.02 * Math.min(a.places.length, b.places.length),
  };
}
