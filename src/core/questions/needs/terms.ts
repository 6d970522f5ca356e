import { tokensOf, wordKey } from "../../../walk/phrases.ts";
import type { Corpus } from "./corpus.ts";

/** A run of words, with every place where it starts and is not denied, and the review of each. */
export type Term = { words: number[]; places: number[]; reviews: number[]; shoppers: number };

export type JudgedTerm = Term & {
  /** What it shares with its relatives. */
  stems: string[];
  /** It is a verb's form or a listed synonym, so it means what its relatives mean. */
  inflected: boolean;
  /** It means something by itself, though perhaps no need. */
  meaningful: boolean;
  need: boolean;
  /** It is a need, and often stands as in "great for hiking". */
  purpose?: boolean;
};

const MOST_WORDS = 3;

/** The runs that at least `least` shoppers wrote, shortest first. `fits` says which words may stand where in one. */
export function termsIn(corpus: Corpus, least: number, fits: (word: number, offset: number) => boolean): Term[] {
  const { words, denied, starts, reviews } = corpus;
  const usable = (offset: number) =>
    corpus.shoppers.map((count, word) => word > 0 && count >= least && fits(word, offset));
  const add = (terms: Map<number, Term>, stem: number[], place: number, review: number) => {
    const word = words[place + stem.length];
    let term = terms.get(word);
    if (!term) terms.set(word, (term = emptyTerm([...stem, word])));
    note(corpus, term, place, review);
  };
  const common = (terms: Map<number, Term>) => [...terms.values()].filter(({ shoppers }) => shoppers >= least);

  const singles = new Map<number, Term>();
  const opens = usable(0);
  for (let review = 0; review < reviews.length; review++) {
    for (let place = starts[review]; place < starts[review + 1]; place++) {
      if (opens[words[place]] && !denied[place]) add(singles, [], place, review);
    }
  }
  const levels = [common(singles)];
  for (let offset = 1; offset < MOST_WORDS; offset++) {
    const follows = usable(offset);
    levels[offset] = levels[offset - 1].flatMap((term) => {
      const longer = new Map<number, Term>();
      term.places.forEach((place, at) => {
        if (follows[words[place + offset]]) add(longer, term.words, place, term.reviews[at]);
      });
      return common(longer);
    });
  }
  return levels.flat();
}

/** The terms for some given phrases, however rare. */
export function findPhrases(corpus: Corpus, phrases: string[]): Term[] {
  const { keys, words, denied, starts } = corpus;
  const wordOf = new Map(keys.map((key, word) => [key, word]));
  const terms = phrases.map((phrase) => emptyTerm(tokensOf(phrase).map((token) => wordOf.get(wordKey(token)) ?? -1)));
  const startingWith = Map.groupBy(terms, (term) => term.words[0]);
  for (let place = 0, review = 0; place < words.length; place++) {
    if (place === starts[review + 1]) review++;
    if (denied[place]) continue;
    for (const term of startingWith.get(words[place]) ?? []) {
      if (term.words.every((word, offset) => words[place + offset] === word)) note(corpus, term, place, review);
    }
  }
  return terms;
}

/** The share of a term's mentions in which the word `offset` places from its start passes a test. */
export function shareBeside({ words }: Corpus, { places }: Term, offset: number, test: (word: number) => boolean) {
  return places.filter((place) => test(words[place + offset])).length / places.length;
}

function emptyTerm(words: number[]): Term {
  return { words, places: [], reviews: [], shoppers: 0 };
}

function note({ reviews }: Corpus, term: Term, place: number, review: number): void {
  const last = term.reviews.at(-1);
  if (last === undefined || reviews[last].shopper !== reviews[review].shopper) term.shoppers++;
  term.places.push(place);
  term.reviews.push(review);
}
