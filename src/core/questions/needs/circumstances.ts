import { sum } from "../../lib/numbers.ts";
import type { GrammarFrame } from "./frames.ts";
import type { ReviewAnalysis } from "./reviewAnalysis.ts";
import { CONCENTRATED } from "./spread.ts";
import { findPhrases, type Term } from "./terms.ts";

/** The circumstances that enough shoppers speak of, and not mainly to complain. */
export function circumstancesIn(
  { corpus, least, names, spreads, vocabulary: { circumstances } }: ReviewAnalysis,
  framesOf: (term: Term) => Record<GrammarFrame, number>,
) {
  const known = circumstances.flatMap(({ phrases }) => phrases);
  const found = findPhrases(corpus, known);
  return circumstances.flatMap(({ label, phrases: all }) => {
    // A shop may sell the "Summer" dress.
    const phrases = all.filter((phrase) => !names.isName(found[known.indexOf(phrase)]));
    const terms = phrases.map((phrase) => found[known.indexOf(phrase)]);
    const reviews = terms.flatMap((term) => term.reviews);
    if (new Set(reviews.map((review) => corpus.reviews[review].shopper)).size < least) return [];
    // "The grocery store" is no circumstance.
    const meant = sum(terms.map((term) => term.places.length - (term.words.length > 1 ? 0 : framesOf(term).none)));
    const spread = spreads.of(reviews);
    const counts = meant >= 0.1 * reviews.length || spreads.concentration(spread) >= CONCENTRATED;
    return counts && !spreads.isComplaint(spread, 2) ? [{ label, phrases, terms }] : [];
  });
}
