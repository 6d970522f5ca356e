import * as english from "./english.ts";
import { type GrammarFrame, frameStrengths } from "./frames.ts";
import type { LexiconEntry } from "./lexicon.ts";
import type { ReviewAnalysis } from "./reviewAnalysis.ts";
import { CONCENTRATED } from "./spread.ts";
import { shareBeside, type Term } from "./terms.ts";

/** `usable` says which words may be part of a need, and `kinds` are the words for what the shop sells. */
type Grammar = {
  lexicon: LexiconEntry[];
  usable: boolean[];
  kinds: Set<number>;
  terms: Term[];
  framesOf: (term: Term) => Record<GrammarFrame, number>;
};

/** A word that so many shoppers use is the shop's subject, like a hotel's "room", and tells nobody apart. */
const MOST_SHARE = 0.25;
/** A term that mostly runs on into other words is a piece of a longer one. */
const FRAGMENT_SHARE = 0.65;

/** Judges whether a term is something that a shopper can know of their own needs before buying. */
export function needJudge(analysis: ReviewAnalysis, grammar: Grammar): (term: Term) => boolean {
  const { corpus, names, spreads } = analysis;
  const isWhole = wholeness(analysis, grammar);
  const determines = (word: number) => [english.ARTICLES, english.MINE].some((list) => list.has(corpus.keys[word]));

  return (term) => {
    const entries = term.words.map((word) => grammar.lexicon[word]);
    const head = entries[entries.length - 1];
    const alone = entries.length === 1;
    if (!readsAsLabel(entries) || !isWhole(term)) return false;
    // Where nobody writes capitals, a person's name still stands out, since it takes no article.
    const nouns = entries.every((entry) => entry.class === "noun" && !entry.key.endsWith("ing"));
    if (!names.cased && nouns && shareBeside(corpus, term, -1, determines) < 0.1) return false;

    const frames = grammar.framesOf(term);
    const { stated, implied, chosen, framed } = frameStrengths(frames);
    const askedFor = frames.wish + frames.purpose + frames.self >= 3;
    // An acronym or a number that nobody asks for is a brand, or the maker's jargon.
    const numbered = /\d$/.test(entries[0].key);
    if (numbered ? !askedFor : names.isAcronym(term) && stated < 1) return false;
    // Product types are the catalog's to ask about, unless the word is also a use, like "touring".
    if (alone && names.types.has(head.key) && frames.purpose + frames.setting < 0.15 * term.places.length) return false;

    const spread = spreads.of(term.reviews);
    if (spreads.isComplaint(spread, stated >= 2 ? 2 : 1.3)) return false;
    if (stated >= 3) return true;
    // The weaker the grammatical evidence, the more it must tell products apart.
    const concentration = spreads.concentration(spread) / CONCENTRATED;
    if (concentration < 1) return false;
    if (stated + implied >= (concentration >= 3 ? 0.5 : 1) || (alone && head.isQuality)) return true;
    // What only some products have, and their owners speak of happily, is something to choose by.
    return (
      concentration >= (framed >= 0.08 ? 2 : 3) &&
      (alone && concentration < 4 ? chosen >= 0.02 : framed >= 0.04) &&
      spreads.together(spread, spread).excess >= 0.7 &&
      head.class === "noun" &&
      (names.isEveryday(term) || numbered || (askedFor && !names.isAcronym(term))) &&
      !spreads.isComplaint(spread, 1.15)
    );
  };
}

/** Tells a term that stands by itself from a piece of one. */
function wholeness(
  { corpus, vocabulary }: ReviewAnalysis,
  { lexicon, usable, kinds, terms }: Grammar,
): (term: Term) => boolean {
  const { keys } = corpus;
  const byStart = Map.groupBy(terms, ({ words }) => words[0]);
  const describes = (word: number) =>
    english.OPENERS.has(keys[word]) || (usable[word] && lexicon[word].class !== "verb");
  const continues = (word: number) => usable[word] && lexicon[word].class === "noun" && !kinds.has(word);

  return (term) => {
    const { words, places, shoppers } = term;
    const swallows = (longer: Term) =>
      longer.places.length > FRAGMENT_SHARE * places.length &&
      longer.words.length > words.length &&
      words.every((word, offset) => longer.words[offset] === word) &&
      !kinds.has(longer.words[words.length]);
    if (byStart.get(words[0])?.some(swallows)) return false;
    if (shareBeside(corpus, term, -1, describes) > FRAGMENT_SHARE) return false;
    if (shareBeside(corpus, term, words.length, continues) > FRAGMENT_SHARE) return false;
    // "Fast shipping".
    if (shareBeside(corpus, term, words.length, (word) => vocabulary.trade.has(keys[word])) > 0.3) return false;
    // "A cup of", "the top of".
    if (shareBeside(corpus, term, words.length, (word) => keys[word] === "of") > 0.2) return false;
    // "My first bike" is a circumstance, and "the first wash" an anecdote.
    if (words.length > 1) return keys[words[0]] !== "first" || kinds.has(words[1]);
    return !kinds.has(words[0]) && shoppers <= MOST_SHARE * corpus.reviews.length;
  };
}

/** A noun phrase, an activity or one quality. */
export function readsAsLabel(entries: LexiconEntry[]): boolean {
  const head = entries[entries.length - 1];
  const alone = entries.length === 1;
  if (english.VAGUE.has(head.key) || english.OPENERS.has(head.key)) return false;
  if (alone && english.VAGUE_ALONE.has(head.key)) return false;
  const isBareVerb = (entry: LexiconEntry) =>
    entry.class === "verb" && entry.noun < 0.25 && !/(ing|ed)$/.test(entry.key);
  if (entries.some(isBareVerb)) return false;
  if (head.noun >= 0.35 || head.key.endsWith("ing")) return true;
  return alone && (head.isQuality || (head.class === "adjective" && !/(er|est)$/.test(head.key)));
}
