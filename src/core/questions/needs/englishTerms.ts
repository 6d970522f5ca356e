import type { Progress } from "../../lib/progress.ts";
import { circumstancesIn } from "./circumstances.ts";
import * as english from "./english.ts";
import { frameCounter } from "./frames.ts";
import { englishLexicon, type LexiconEntry } from "./lexicon.ts";
import { needJudge, readsAsLabel } from "./needJudge.ts";
import type { ReviewAnalysis } from "./reviewAnalysis.ts";
import { type JudgedTerm, shareBeside, type Term, termsIn } from "./terms.ts";

const PURPOSE_SHARE = 0.3;
const BARRED = [english.PRAISE, english.COMPLAINTS, english.POINTERS, english.PEOPLE, english.LIGHT_VERBS];

/** The terms of English reviews, each judged on whether it is a need, and the everyday circumstances among them. */
export function englishTerms(analysis: ReviewAnalysis, progress: Progress) {
  const { corpus, least, names, vocabulary } = analysis;
  const { keys } = corpus;
  const lexicon = englishLexicon(analysis, progress);
  const barred = [...BARRED, vocabulary.trade];
  const usable = lexicon.map(
    (entry) => entry.class !== "other" && entry.key.length > 1 && !barred.some((list) => list.has(entry.key)),
  );
  const kinds = kindsOf(analysis, lexicon);
  const framesOf = frameCounter(analysis, lexicon, kinds);
  const terms = termsIn(
    corpus,
    least,
    (word, offset) => usable[word] || (offset === 0 && english.OPENERS.has(keys[word])),
  );
  const isNeed = needJudge(analysis, { lexicon, usable, kinds, terms, framesOf });

  const judged = terms
    .filter((term) => !names.isName(term))
    .map((term): JudgedTerm => {
      progress("Looking for needs", 1);
      const entries = term.words.map((word) => lexicon[word]);
      // "A small bike" says "small".
      const said = entries.length > 1 && kinds.has(term.words[entries.length - 1]) ? entries.slice(0, -1) : entries;
      const inflected = entries.every((entry) => entry.class === "verb" || entry.hasSynonyms);
      const meaningful = readsAsLabel(entries) && !kinds.has(term.words[0]);
      const need = isNeed(term);
      const purpose = need && framesOf(term).purpose >= PURPOSE_SHARE * term.places.length;
      return { ...term, stems: said.map(({ stem }) => stem), inflected, meaningful, need, purpose };
    });

  return { terms: judged, circumstances: circumstancesIn(analysis, framesOf) };
}

/** The words for what the shop sells: "this bike", or "a lock" where locks are a product type. */
function kindsOf({ corpus, least, names }: ReviewAnalysis, lexicon: LexiconEntry[]): Set<number> {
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
