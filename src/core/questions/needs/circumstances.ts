import { sum } from "../../lib/numbers.ts";
import type { GrammarFrame } from "./frames.ts";
import type { ReviewAnalysis } from "./reviewAnalysis.ts";
import { CONCENTRATED } from "./spread.ts";
import { findPhrases, type Term } from "./terms.ts";

/** Circumstances that any shop's customers may be in: a label, then the ways to say it. */
const CIRCUMSTANCES: readonly (readonly string[])[] = [
  ["Kids", "kid", "child", "children", "kiddo"],
  ["Babies and toddlers", "toddler", "infant", "newborn", "a baby", "new baby"],
  ["Teenagers", "teenager", "teen", "teenage"],
  ["Grandchildren", "grandchildren", "grandchild", "grandkid", "grandson", "granddaughter"],
  ["Family", "family"],
  ["Dogs", "dog", "puppy"],
  ["Cats", "cat", "kitten"],
  ["Beginner", "beginner", "novice", "newbie"],
  ["Expert", "an expert", "expert level"],
  ["Student", "student", "college"],
  ["Tall people", "i am tall", "i'm tall", "tall people", "tall person", "tall guy", "ft tall", "feet tall"],
  ["Couples", "as a couple", "romantic"],
  ["Pregnancy", "pregnancy", "pregnant"],
  ["Gift", "gift", "as a present", "birthday present", "christmas present"],
  ["Commuting", "commute", "commuting", "commuter"],
  ["Work", "for work", "at work", "my work"],
  ["Business", "for business", "on business", "business trip", "my business"],
  ["Travel", "travel", "traveling", "travelling"],
  ["Holidays", "vacation", "on holiday"],
  ["Camping", "camping"],
  ["Groceries", "grocery"],
  ["City", "city", "urban", "around town", "in town"],
  ["Hills", "hill", "hilly", "uphill"],
  ["Snow", "snow", "snowy", "snowstorm", "blizzard"],
  ["Rain", "rain", "rainy", "wet weather"],
  ["Winter", "winter", "cold weather"],
  ["Summer", "summer", "hot weather"],
];

const PHRASES = CIRCUMSTANCES.flatMap(([, ...phrases]) => phrases);

/** The circumstances that enough shoppers speak of, and not mainly to complain. */
export function circumstancesIn(
  { corpus, least, names, spreads }: ReviewAnalysis,
  framesOf: (term: Term) => Record<GrammarFrame, number>,
) {
  const found = findPhrases(corpus, PHRASES);
  return CIRCUMSTANCES.flatMap(([label, ...all]) => {
    // A shop may sell the "Summer" dress.
    const phrases = all.filter((phrase) => !names.isName(found[PHRASES.indexOf(phrase)]));
    const terms = phrases.map((phrase) => found[PHRASES.indexOf(phrase)]);
    const reviews = terms.flatMap((term) => term.reviews);
    if (new Set(reviews.map((review) => corpus.reviews[review].shopper)).size < least) return [];
    // "The grocery store" is no circumstance.
    const meant = sum(terms.map((term) => term.places.length - (term.words.length > 1 ? 0 : framesOf(term).none)));
    const spread = spreads.of(reviews);
    const counts = meant >= 0.1 * reviews.length || spreads.concentration(spread) >= CONCENTRATED;
    return counts && !spreads.isComplaint(spread, 2) ? [{ label, phrases, terms }] : [];
  });
}
