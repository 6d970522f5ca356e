import { currentMatches } from "../../publish/matches.ts";
import type { BundledFinder } from "../../publish/toBundle.ts";
import { sum } from "../../lib/numbers.ts";
import { isYes, STRENGTH } from "../../questions/matching/matches.ts";
import { placesById } from "../../shop/product.ts";
import { reachableIn } from "../checklist/reachable.ts";

/** What the catalog alone says of a finder's advice and must-haves. */
export type MatchSummary = {
  /** The products on sale, and those that match an answer which their own shoppers are offered. */
  products: number;
  reached: number;
  /** The share of all likes that those have; null where there are none. */
  sales: number | null;
  /** The matches by what they rest on: the merchandiser, a field or the title or several sentences, or less. */
  confirmed: number;
  stated: number;
  weak: number;
};

/** Null for a finder that asks nothing which is matched to the catalog. */
export function matchSummaryOf(finder: BundledFinder, likesById: Map<string, number>): MatchSummary | null {
  const { bundle, fit, storefront } = finder;
  if (!fit.questions.some(({ advice }) => advice)) return null;
  const matches = currentMatches(finder);
  const placeOf = placesById(storefront.products);
  const places = bundle.products.map(({ id }) => placeOf.get(id) ?? -1);

  // A match counts only where the product is still on offer when the answer is.
  const met = new Map<Int8Array, Set<number>>();
  for (const { screen, position } of reachableIn(bundle).screens)
    for (const strengths of screen.answers.flatMap((answer) => matches[screen.question][answer] ?? [])) {
      const matched = met.get(strengths) ?? new Set();
      met.set(strengths, matched);
      for (const offer of position.offers) {
        const { product } = bundle.offers[offer];
        if (isYes(strengths[places[product]])) matched.add(product);
      }
    }
  const found = [...met].flatMap(([strengths, own]) => Array.from(own, (product) => strengths[places[product]]));
  const reached = new Set(met.values().flatMap((own) => own));
  const likes = bundle.products.map(({ id }) => likesById.get(id) ?? 0);
  const confirmed = found.filter((strength) => strength === STRENGTH.CONFIRMED).length;
  const weak = found.filter((strength) => strength < STRENGTH.STATED).length;
  return {
    products: bundle.products.length,
    reached: reached.size,
    sales: sum(likes) > 0 ? sum(likes.filter((_, product) => reached.has(product))) / sum(likes) : null,
    confirmed,
    stated: found.length - confirmed - weak,
    weak,
  };
}
