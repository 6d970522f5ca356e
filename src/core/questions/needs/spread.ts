import { type Likes, likesOfShopper } from "../../shop/likes.ts";
import type { Corpus } from "./corpus.ts";

/** The reviews that mention something: how many there are for each product, in all, and without a like. */
type Spread = { byProduct: Map<number, number>; count: number; disliked: number };

/** How much more often than by chance two reviews are of one product, and the standard error of that. */
type Excess = { excess: number; error: number };

/** In standard errors: mentions that gather so far on some products do not do so by chance. */
export const CONCENTRATED = 3;

/** How many of a product's own reviews the shop's share of unhappy ones is worth. */
const PRIOR_REVIEWS = 30;

/** Statistics on which products a term is used of, and how happily. */
export function spreadsIn({ reviews }: Corpus, likes: Likes) {
  const liked = reviews.map(({ shopper, product }) => likesOfShopper(likes, shopper).includes(product));
  const of = (mentions: Iterable<number>): Spread => {
    const spread = { byProduct: new Map<number, number>(), count: 0, disliked: 0 };
    for (const review of new Set(mentions)) {
      const { product } = reviews[review];
      spread.byProduct.set(product, (spread.byProduct.get(product) ?? 0) + 1);
      spread.count++;
      if (!liked[review]) spread.disliked++;
    }
    return spread;
  };
  const all = of(reviews.keys());
  const unhappy = of(reviews.keys().filter((review) => !liked[review]));
  const share = (product: number) => (all.byProduct.get(product) ?? 0) / all.count;

  /**
   * The chi-square covariance of two sets of reviews that share none, over products: 0 for unrelated words.
   * Of a set with itself it leaves out each review's pairing with itself, so that rare words are not flattered.
   */
  const together = (a: Spread, b: Spread): Excess => {
    const same = Number(a === b);
    const pairs = a.count * (b.count - same);
    if (pairs === 0) return { excess: 0, error: Infinity };
    let matches = 0;
    for (const [product, count] of a.byProduct) {
      matches += (count * ((b.byProduct.get(product) ?? 0) - same)) / (share(product) - same / all.count || 1);
    }
    return { excess: matches / pairs - 1, error: Math.sqrt(((1 + same) * all.byProduct.size) / pairs) };
  };

  return {
    of,
    together,
    /**
     * By how many standard errors its mentions gather on some products. Matches are rare events, so the square root
     * evens out their tail, and no term scores more than the times that a product comes up again.
     */
    concentration(spread: Spread): number {
      const { excess, error } = together(spread, spread);
      return Math.min((2 * (Math.sqrt(1 + excess) - 1)) / error, spread.count - spread.byProduct.size);
    },
    /** Bounds on how well the products of two sets of reviews correlate. Reviews in both count for the smaller. */
    correlation(a: number[], b: number[]): { least: number; most: number } {
      const [few, many] = a.length < b.length ? [a, b] : [b, a];
      const shared = new Set(few);
      const sides = [of(few), of(many.filter((review) => !shared.has(review)))];
      const [first, second] = sides.map((side) => together(side, side)).map((own) => Math.max(own.excess, own.error));
      const scale = Math.sqrt(first * second);
      if (scale === Infinity) return { least: -1, most: 1 };
      const { excess, error } = together(sides[0], sides[1]);
      return { least: (excess - error) / scale, most: (excess + 2 * error) / scale };
    },
    /** Whether it comes up in clearly more than `times` the unhappy reviews that its products usually get. */
    isComplaint({ byProduct, disliked }: Spread, times: number): boolean {
      let expected = 0;
      for (const [product, count] of byProduct) {
        const reviewed = (all.byProduct.get(product) ?? 0) + PRIOR_REVIEWS;
        const usual = ((unhappy.byProduct.get(product) ?? 0) + (PRIOR_REVIEWS * all.disliked) / all.count) / reviewed;
        expected += count * Math.min(times * usual, (1 + usual) / 2);
      }
      return disliked > expected + Math.sqrt(expected);
    },
  };
}
