import { OTHER } from "../questions/question.ts";
import { isImageAddress, isPageAddress } from "../../walk/addresses.ts";
import { type Bundle, BUNDLE_FORMAT } from "../../walk/bundle.ts";
import { isSellable, safeAddress } from "../shop/product.ts";
import type { Catalog } from "../shop/shop.ts";
import { bundledFilters } from "./bundledFilters.ts";
import { withPictureCards } from "./look/pictureCards.ts";
import type { ReviewTotals } from "./look/ratings.ts";
import { withExtras } from "./look/withExtras.ts";
import { offerSet, withRules } from "./rules/withRules.ts";
import { withWords } from "./wording/withWords.ts";
import { bundledMatches } from "./matches.ts";
import { coarse } from "./coarse.ts";
import type { Fit } from "../finder/fit.ts";
import type { Curation } from "../finder/curation.ts";

export type Storefront = Catalog & { title: string; madeUp: boolean; maxQuestions?: number; reviews?: ReviewTotals };

/** What a bundle is made from. The fit's steps, questions and answers are numbered as the bundle's are. */
export type BundleSources = { fit: Fit; curation: Curation; storefront: Storefront };
/** `whole` is the fit with its pruned steps. */
export type BundledFinder = BundleSources & { bundle: Bundle; whole?: Fit };
export type Shipped = Pick<BundledFinder, "fit" | "bundle">;

/**
 * Joins what was learned, the curation and today's catalog. A bundle is public, so every field is named here:
 * nothing is copied wholesale, and ids, which hold the shop's own names for things, stay behind.
 */
export function toBundle(fit: Fit, curation: Curation, storefront: Storefront): Bundle {
  const sources = { fit, curation, storefront };
  return [withWords, withRules, withExtras, withPictureCards].reduce(
    (bundle, add) => add(bundle, sources),
    learnedBundle(sources),
  );
}

/** Enough of a bundle to walk and to rank, for tests that show nothing. */
export function bareBundle(sources: BundleSources): Bundle {
  return withRules(learnedBundle(sources), sources);
}

function learnedBundle(sources: BundleSources): Bundle {
  const { fit, storefront } = sources;
  const matched = bundledMatches(sources);
  const { title, madeUp, currency, products } = storefront;
  const { offers, facets, filters } = bundledFilters(storefront, fit, sources.curation);
  const sellable = products.filter(isSellable);
  const learnedAt = new Map(fit.productIds.map((id, index) => [id, index]));
  const places = sellable.map(({ id }) => learnedAt.get(id) ?? -1);
  // A product imported since the last training starts level with the least liked, and only its matches move it.
  const forSale = (values: number[], unlearned = 0) => places.map((place) => (place < 0 ? unlearned : values[place]));
  const ranking = (scores: number[]) =>
    forSale(
      scores,
      scores.reduce((a, b) => Math.min(a, b)),
    );

  return {
    format: BUNDLE_FORMAT,
    title,
    madeUp,
    currency,
    products: sellable.map((product) => ({
      id: product.id,
      name: product.name,
      image: safeAddress(product.image, isImageAddress),
      url: safeAddress(product.url, isPageAddress),
    })),
    offers,
    facets,
    belief: coarse(ranking(fit.belief)),
    questions: fit.questions.map(({ kind, text, answers, advice, scale }, index) => ({
      facet: filters.get(index)?.facet,
      must: advice?.must,
      kind,
      text,
      answers: answers.map((answer, place) => {
        const filter = filters.get(index)?.answers[place];
        return {
          // An answer that nothing on sale fits may name what is no longer public.
          label: filter?.allows?.length === 0 ? "" : answer.label,
          evidence: answer.evidence && forSale(answer.evidence),
          unticked: answer.unticked && forSale(answer.unticked),
          ...filter,
          // "No limit" and "Something else" are no reason to choose a product.
          matches:
            filter && (answer.id === OTHER || (scale?.ceiling && answer.below === undefined))
              ? offerSet([])
              : undefined,
          ...matched.answers[index][place],
        };
      }),
    })),
    rules: matched.mustHaves.length > 0 ? matched.mustHaves : undefined,
    steps: fit.steps.map(({ screen, next, unsure, fallbacks, scores }) => ({
      screen,
      next,
      unsure,
      fallbacks,
      scores: scores && ranking(scores),
    })),
  };
}
