import type { Progress } from "../progress.ts";
import { circumstancesIn } from "./circumstances.ts";
import * as english from "./english.ts";
import { frameCounter, strengthsOf } from "./frames.ts";
import { englishLexicon, type Entry } from "./lexicon.ts";
import type { Reading } from "./reading.ts";
import { GATHERED } from "./spread.ts";
import { type JudgedTerm, shareBeside, type Term, termsIn } from "./terms.ts";

const BARRED = [
  english.PRAISE,
  english.COMPLAINTS,
  english.TRADE,
  english.POINTERS,
  english.PEOPLE,
  english.LIGHT_VERBS,
];
/** A word that so many shoppers use is the shop's subject, like "skin" or "room", and tells nobody apart. */
const MOST_SHARE = 0.25;
/** A term that mostly runs on into other words is a piece of a longer one. */
const FRAGMENT_SHARE = 0.65;

/** The terms of English reviews, each judged on whether it is a need, and the everyday circumstances among them. */
export function englishTerms(reading: Reading, progress: Progress) {
  const { corpus, least, names, spreads } = reading;
  const { keys } = corpus;
  const lexicon = englishLexicon(corpus, least, progress);
  const usable = lexicon.map(
    (entry) => entry.class !== "other" && entry.key.length > 1 && !BARRED.some((list) => list.has(entry.key)),
  );
  const opens = keys.map((key, word) => usable[word] || english.OPENERS.has(key));
  const kinds = kindsOf(reading, lexicon);
  const framesOf = frameCounter(corpus, lexicon, kinds);
  const terms = termsIn(corpus, least, (word, offset) => (offset === 0 ? opens[word] : usable[word]));
  const byStart = Map.groupBy(terms, ({ words }) => words[0]);

  const isWhole = (term: Term) => {
    const { words, places, shoppers } = term;
    const describes = (word: number) => opens[word] && lexicon[word].class !== "verb";
    const continues = (word: number) => usable[word] && lexicon[word].class === "noun" && !kinds.has(word);
    const swallows = (longer: Term) =>
      longer.places.length > FRAGMENT_SHARE * places.length &&
      longer.words.length > words.length &&
      words.every((word, offset) => longer.words[offset] === word) &&
      !kinds.has(longer.words[words.length]);
    if (shareBeside(corpus, term, -1, describes) > FRAGMENT_SHARE) return false;
    if (shareBeside(corpus, term, words.length, continues) > FRAGMENT_SHARE) return false;
    if (byStart.get(words[0])?.some(swallows)) return false;
    // "My first bike" is a circumstance, and "the first tank" an anecdote.
    if (words.length > 1) return keys[words[0]] !== "first" || kinds.has(words[1]);
    return !kinds.has(words[0]) && shoppers <= MOST_SHARE * corpus.reviews.length;
  };

  /** Where nobody writes capitals, a person's name still stands out, since it takes no article. */
  const mayBeName = (term: Term, entries: Entry[]) =>
    !names.cased &&
    entries.every((entry) => entry.class === "noun" && !entry.key.endsWith("ing")) &&
    shareBeside(corpus, term, -1, (word) => english.ARTICLES.has(keys[word]) || english.MINE.has(keys[word])) < 0.1;

  const isNeed = (term: Term, entries: Entry[]) => {
    if (!readsAsLabel(entries) || !isWhole(term) || mayBeName(term, entries)) return false;
    const { stated, implied, framed } = strengthsOf(framesOf(term));
    const spread = spreads.of(term.reviews);
    if (spreads.isSore(spread, stated >= 2 ? 2 : 1.3)) return false;
    if (stated >= 3) return true;
    const { excess, error } = spreads.together(spread, spread);
    const gathering = excess / error / GATHERED;
    if (gathering < 1) return false;
    const head = entries[entries.length - 1];
    if (stated + implied >= (gathering >= 5 ? 0.5 : 1) || (entries.length === 1 && english.QUALITIES.has(head.key)))
      return true;
    // What only some products have, and their owners speak of happily, is something to choose by.
    const distinctive =
      excess >= (entries.length > 1 ? 0.7 : 1.2) && gathering >= (framed >= 0.08 ? 2.5 : framed >= 0.04 ? 5 : Infinity);
    return (
      distinctive && head.class !== "verb" && head.noun >= 0.35 && names.isEveryday(term) && !spreads.isSore(spread, 1)
    );
  };

  const judged = terms
    .filter((term) => !names.isName(term))
    .map((term): JudgedTerm => {
      progress("Looking for needs", 1);
      const entries = term.words.map((word) => lexicon[word]);
      // "A small bike" says "small".
      const said = entries.length > 1 && kinds.has(term.words[entries.length - 1]) ? entries.slice(0, -1) : entries;
      const inflected = entries.every((entry) => entry.class === "verb" || entry.hasSynonyms);
      return { ...term, stems: said.map(({ stem }) => stem), inflected, need: isNeed(term, entries) };
    });

  return { terms: judged, circumstances: circumstancesIn(reading, framesOf) };
}

/** The words for what the shop sells: "this bike", or "a lock" where locks are a product type. */
function kindsOf({ corpus, least, names }: Reading, lexicon: Entry[]): Set<number> {
  const { keys } = corpus;
  const fits = (word: number) => lexicon[word].class === "noun" && !english.VAGUE_ALONE.has(keys[word]);
  const after = (term: Term, cue: RegExp) => shareBeside(corpus, term, -1, (word) => cue.test(keys[word]));
  return new Set(
    termsIn(corpus, least, (word, offset) => offset === 0 && fits(word))
      .filter(
        (term) => after(term, /^this$/) >= 0.05 || (names.types.has(keys[term.words[0]]) && after(term, /^an?$/) > 0.3),
      )
      .map((term) => term.words[0]),
  );
}

/** A noun phrase, an activity or one quality. */
function readsAsLabel(entries: Entry[]): boolean {
  const head = entries[entries.length - 1];
  const alone = entries.length === 1;
  if (english.VAGUE.has(head.key) || english.OPENERS.has(head.key)) return false;
  if (alone && english.VAGUE_ALONE.has(head.key)) return false;
  const isBareVerb = (entry: Entry) => entry.class === "verb" && entry.noun < 0.25 && !/(ing|ed)$/.test(entry.key);
  if (entries.some(isBareVerb)) return false;
  if (head.noun >= 0.35 || head.key.endsWith("ing")) return true;
  return alone && (english.QUALITIES.has(head.key) || (head.class === "adjective" && !/(er|est)$/.test(head.key)));
}
