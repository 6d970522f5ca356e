import type { Reading } from "./reading.ts";
import { GATHERED } from "./spread.ts";
import { type JudgedTerm, termsIn } from "./terms.ts";

/** Commoner words than this are the language's own small change. */
const MOST_SHARE = 0.2;

/** Without grammar, a need is a single word that happy shoppers use of some products far more than of others. */
export function plainTerms({ corpus, least, names, spreads }: Reading): JudgedTerm[] {
  const { keys, shoppers, reviews } = corpus;
  const fits = (word: number) =>
    shoppers[word] <= MOST_SHARE * reviews.length &&
    /^(\p{L}[\p{L}\p{M}]{3,}|[^\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Hiragana}\p{N}]{2,})$/u.test(keys[word]);
  return termsIn(corpus, least, (word, offset) => offset === 0 && fits(word)).map((term) => {
    const spread = spreads.of(term.reviews);
    const { excess } = spreads.together(spread, spread);
    const need =
      excess >= 0.5 && spreads.gathering(spread) >= GATHERED + 1 && !spreads.isSore(spread, 1.3) && !names.isName(term);
    return { ...term, stems: [keys[term.words[0]]], inflected: false, meaningful: true, need };
  });
}
