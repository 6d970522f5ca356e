import type { Shop } from "../../shop/shop.ts";
import { MIN_SHOPPERS } from "../question.ts";
import type { Likes } from "../../shop/likes.ts";
import type { Corpus } from "./corpus.ts";
import { namesIn } from "./names.ts";
import { spreadsIn } from "./spread.ts";
import { vocabularyOf } from "./vocabulary.ts";

/** A tag that fewer than one reviewer in so many would tick is not worth a box. */
const RAREST = 500;

/** What is known about a shop's reviews before any grammar. `least` is how many shoppers a term needs. */
export type ReviewAnalysis = ReturnType<typeof reviewAnalysisOf>;

export function reviewAnalysisOf(corpus: Corpus, shop: Shop, likes: Likes) {
  return {
    corpus,
    least: Math.max(MIN_SHOPPERS, Math.round(corpus.reviews.length / RAREST)),
    spreads: spreadsIn(corpus, likes),
    names: namesIn(corpus, shop),
    vocabulary: vocabularyOf(shop),
  };
}
