import {
  keysIn,
  type Mention,
  mentionAt,
  phraseOf,
  plainKey,
  type Sense,
  sensesOf,
  separated,
} from "../../../walk/mentions.ts";
import { BREAK, tokensOf, wordKey } from "../../../walk/phrases.ts";
import { memoised } from "../../lib/memo.ts";
import { sum } from "../../lib/numbers.ts";
import type { Progress } from "../../lib/progress.ts";
import type { Language } from "../../shop/language.ts";
import type { Passage } from "./passages.ts";
import { isContentWord, stemOf } from "./stems.ts";

/** A word of the catalog, in the shortest way that it is written, and its places in the text. */
export type Word = { written: string; key: string; plain: string; places: number[] };

/** A whole catalog as one text, in which a word or a phrase is found without reading the rest. */
export type WordIndex = ReturnType<typeof indexWords>;

/** A word of a title, a tag or a field counts as this many of a description. */
const LABEL_WEIGHT = 4;
/** BM25's k₁ and b: how slowly repeats stop counting, and how far a long text waters a word down. */
const SATURATION = 3;
const DILUTION = 0.75;

export function indexWords(
  products: number,
  passagesFor: (product: number) => Passage[],
  language: Language,
  progress: Progress,
) {
  const keyOf = keysIn(language);
  const words: Word[] = [];
  const wordOfKey = memoised((key: string): Word => {
    words.push({ written: "", key, plain: plainKey(key), places: [] });
    return words[words.length - 1];
  });
  const wordOf = memoised((token: string) => {
    const word = wordOfKey(keyOf(token));
    if (!word.written || token.length < word.written.length) word.written = token.toLowerCase();
    return word;
  });

  const [keys, plain, senses]: [string[], string[], Sense[]] = [[], [], []];
  const [owners, weights]: number[][] = [[], []];
  const lengths = new Float64Array(products);
  for (let product = 0; product < products; product++) {
    progress("Reading your catalog", product / products);
    for (const { source, field = "", text, aside } of passagesFor(product)) {
      if (aside) continue;
      const read = [...tokensOf(separated(`${field} ${text}`)), BREAK].map(wordOf);
      for (const sense of sensesOf(read.map(({ key }) => key))) senses.push(sense);
      for (const word of read) {
        word.places.push(keys.length);
        keys.push(word.key);
        plain.push(word.plain);
        owners.push(product);
        weights.push(source === "description" ? 1 : LABEL_WEIGHT);
      }
      lengths[product] += read.length;
    }
  }

  const text = { keys, plain, senses: () => senses };
  const byStart = Map.groupBy(words, (word) => word.plain.slice(0, 2));
  const byStem = Map.groupBy(
    words.filter(({ written }) => isContentWord(wordKey(written), language)),
    ({ key }) => stemOf(key, language),
  );
  const usualLength = sum(lengths) / products;
  return {
    products,
    byStem,
    /** By place: how the text speaks of the word there, whose text it is, and how much it counts. */
    senses,
    owners,
    weights,

    /** How many products use a stem. */
    holdersOf(stem: string): number {
      return new Set(byStem.get(stem)?.flatMap(({ places }) => places.map((place) => owners[place]))).size;
    },

    mentionsOf(written: string): Mention[] {
      const phrase = phraseOf(written, 0, keyOf);
      // Many phrases open with one common word, and end with one that the catalog never uses.
      if (!phrase.words.slice(1).every((fits) => words.some((word) => fits(word.plain)))) return [];
      const start = plainKey(keyOf(phrase.first.replace("*", ""))).slice(0, 2);
      const possible = /^.{0,2}\*/.test(phrase.first) ? words : (byStart.get(start) ?? []);
      const mentions: Mention[] = [];
      for (const word of possible)
        if (phrase.words[0]?.(word.plain))
          for (const from of word.places) {
            const mention = mentionAt(phrase, text, from);
            if (mention) mentions.push(mention);
          }
      return mentions;
    },

    /** Each product's BM25 score for one term, which stands at these places. */
    scoresAt(places: Iterable<number>): Float64Array {
      const counts = new Float64Array(products);
      let holders = 0;
      for (const place of places) {
        if (counts[owners[place]] === 0) holders++;
        counts[owners[place]] += weights[place];
      }
      const rarity = rarityOf(holders, products);
      return counts.map((count, product) => {
        const length = 1 - DILUTION + (DILUTION * lengths[product]) / usualLength;
        return count && (rarity * count) / (count + SATURATION * length);
      });
    },
  };
}

export function rarityOf(holders: number, products: number): number {
  return Math.log(1 + (products - holders + 0.5) / (holders + 0.5));
}
