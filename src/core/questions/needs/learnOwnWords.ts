import { EVIDENCE_PER_NAT } from "../../../walk/bundle.ts";
import { productFeatures } from "../../shop/features.ts";
import type { Shop } from "../../shop/shop.ts";
import { range, sum } from "../../lib/numbers.ts";
import type { Progress } from "../../lib/progress.ts";
import { pooled, poolerOf } from "../pools.ts";
import { MIN_SHOPPERS } from "../question.ts";
import { ridgeOn } from "../../shop/ridge.ts";
import { FUNCTION_WORDS } from "./english.ts";
import type { ReviewAnalysis } from "./reviewAnalysis.ts";
import { termsIn } from "./terms.ts";
import { mayBePerson } from "./names.ts";

/** Time grows as words times products, so a large catalog keeps fewer words. */
const MOST_WORDS = 1000;
const MOST_CELLS = 5_000_000;
/** Lower than a tag's, since no shopper ever sees these words. */
const LEAST_CONCENTRATION = 2;
const PRODUCTS_PER_WORD = 64;
const PENALTY = 100;
/** How many of a word's mentions the attributes' guess is worth, per product and in all. */
const STRENGTH = 3;
const DOUBT = 30;
const FLOOR = 0.2;
/** In the ridge, no product counts as more than this many reviews. */
const MOST_REVIEWS = 20;

/**
 * An additive model over words, fitted by counting: a word's evidence for a product is the log of how much more often
 * the product's reviews use it than their length predicts, shrunk towards a ridge fit on the product's attributes.
 */
export function learnOwnWords({ corpus, spreads, names }: ReviewAnalysis, shop: Shop, progress: Progress): OwnWords {
  const count = shop.products.length;
  const [written, reviewed] = [new Float64Array(count), new Float64Array(count)];
  const spreadOfWords = termsIn(
    corpus,
    MIN_SHOPPERS,
    (word, offset) => offset === 0 && !FUNCTION_WORDS.has(corpus.keys[word]),
  ).map((term) => ({
    term,
    word: corpus.keys[term.words[0]],
    spread: spreads.of(term.reviews),
  }));
  for (const { spread } of spreadOfWords) for (const [product, uses] of spread.byProduct) written[product] += uses;
  for (const { product } of corpus.reviews) reviewed[product]++;
  const length = sum(written);

  const informative = spreadOfWords
    .map((entry) => ({ ...entry, concentration: spreads.concentration(entry.spread) }))
    .filter(({ concentration }) => concentration >= LEAST_CONCENTRATION)
    .toSorted((a, b) => b.concentration - a.concentration)
    .slice(0, Math.min(MOST_WORDS, MOST_CELLS / count));
  if (informative.length === 0) return [];
  const features = productFeatures(shop);
  const pools = poolerOf(features)((note) => corpus.reviews.forEach(({ shopper, product }) => note(shopper, product)));
  const lengths = pooled(written, pools);
  const ridge = ridgeOn(
    features,
    pooled(reviewed, pools).map((reviews) => reviews / (1 + reviews / MOST_REVIEWS)),
  );

  return informative.map(({ term, word, spread }, index) => {
    progress("Weighing the words", index / informative.length);
    const used = new Float64Array(count);
    for (const [product, uses] of spread.byProduct) used[product] = uses;
    const own = pooled(used, pools);
    const expected = lengths.map((words) => (spread.count * words) / length);
    const guess = ridge(own.map((uses, product) => (expected[product] > 0 ? uses / expected[product] - 1 : 0)))(
      PENALTY,
    );
    const trust = spread.count / (spread.count + DOUBT);
    const evidence = own.map((uses, product) => {
      const usual = Math.max(FLOOR, 1 + trust * guess[product]);
      return Math.round(EVIDENCE_PER_NAT * Math.log((uses + STRENGTH * usual) / (expected[product] + STRENGTH)));
    });
    const least =
      evidence
        .map(Math.abs)
        .toSorted()
        .at(-PRODUCTS_PER_WORD - 1) ?? 0;
    const products = range(count).filter((product) => Math.abs(evidence[product]) > least);
    return {
      word,
      name: mayBePerson({ corpus, names }, term) || undefined,
      products,
      evidence: products.map((product) => evidence[product]),
    };
  });
}

/** Per telling word: the products, as the fit numbers them, that it says most for or against, and its evidence. */
export type OwnWords = {
  word: string;
  /** It may be the name of a person. */
  name?: boolean;
  products: number[];
  evidence: number[];
}[];
