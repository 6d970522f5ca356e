import model from "wink-eng-lite-web-model";
import winkNLP from "wink-nlp";
import { wordKey } from "../../../walk/phrases.ts";
import { indexOfMax, sum } from "../../lib/numbers.ts";
import type { Progress } from "../../lib/progress.ts";
import { FUNCTION_WORDS, SYNONYMS } from "./english.ts";
import type { ReviewAnalysis } from "./reviewAnalysis.ts";

const CLASSES = ["other", "noun", "verb", "adjective"] as const;
const CLASS_OF: Partial<Record<string, number>> = { NOUN: 1, PROPN: 1, VERB: 2, ADJ: 3 };
/** A word's class is settled by this many clauses, which spares the tagger most of the text. */
const ENOUGH_CLAUSES = 12;

type WordClass = (typeof CLASSES)[number];

export type LexiconEntry = {
  key: string;
  class: WordClass;
  /** The share of its uses in which it is a noun. */
  noun: number;
  /** What it shares with its relatives: "hike" for "hiking" and "hiked". */
  stem: string;
  hasSynonyms: boolean;
  /** People choose by it. */
  isQuality: boolean;
};

const SYNONYM_OF = new Map(
  SYNONYMS.flatMap((line) => line.split(" ").map((word, _, [first]) => [wordKey(word), first] as const)),
);

const nlp = winkNLP(model, ["pos"]);

/** How these reviews use each word that at least `least` shoppers wrote. Rarer words have the class "other". */
export function englishLexicon({ corpus, least, vocabulary }: ReviewAnalysis, progress: Progress): LexiconEntry[] {
  const { words, spelled, keys, shoppers, spellings } = corpus;
  const wordOf = new Map(keys.map((key, word) => [key, word]));
  const owed = keys.map((key, word) => (shoppers[word] >= least && !FUNCTION_WORDS.has(key) ? ENOUGH_CLAUSES : 0));
  const wanted = owed.map(Boolean);
  const votes = keys.map(() => CLASSES.map(() => 0));
  const lowered = spellings.map((spelling) => (spelling === "I" ? spelling : spelling.toLowerCase()));

  for (let from = 1, to = 1; from < words.length; from = ++to) {
    let due = false;
    for (; words[to] !== 0; to++) due ||= owed[words[to]] > 0;
    if (!due) continue;
    progress("Reading the grammar", from / words.length);
    const clause = Array.from(spelled.subarray(from, to), (spelling) => lowered[spelling]);
    const tokens = nlp.readDoc(clause.join(" ")).tokens();
    // oxlint-disable-next-line typescript/unbound-method -- wink knows its helpers by identity
    const parts = tokens.out(nlp.its.pos);
    tokens.out().forEach((token, at) => {
      const word = wordOf.get(wordKey(token)) ?? 0;
      votes[word][CLASS_OF[parts[at]] ?? 0]++;
    });
    for (let place = from; place < to; place++) owed[words[place]]--;
  }

  return keys.map((key, word) => {
    const hasSynonyms = SYNONYM_OF.has(key);
    const isQuality = vocabulary.qualities.has(key);
    if (!wanted[word])
      return { key, hasSynonyms, isQuality, class: "other", noun: 0, stem: SYNONYM_OF.get(key) ?? key };
    const voted = CLASSES[indexOfMax(votes[word])];
    // The tagger takes "fast" for an adverb.
    const wordClass = voted === "other" && isQuality ? "adjective" : voted;
    const uses = sum(votes[word]) || 1;
    return {
      key,
      hasSynonyms,
      isQuality,
      class: wordClass,
      noun: votes[word][1] / uses,
      stem: stemOf(key, wordClass),
    };
  });
}

/** Porter's stem, less the ending that parts "sporty" from "sport". */
function stemOf(key: string, wordClass: WordClass): string {
  const { stem } = model.addons;
  const word = SYNONYM_OF.get(key) ?? key;
  const stemmed = typeof stem === "function" ? String(stem(word)) : word;
  return wordClass === "adjective" && word.endsWith("y") && word.length <= 6 ? stemmed.replace(/i$/, "") : stemmed;
}
