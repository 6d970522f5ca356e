import type { Unit } from "../../walk/amount.ts";
import { type Bundle, BUNDLE_FORMAT } from "../../walk/bundle.ts";
import { isSellable, priceOf, type Product } from "../catalog/product.ts";
import type { Fit } from "./fit.ts";
import type { Curation } from "./curation.ts";

export type Storefront = { title: string; madeUp: boolean; currency: Unit; products: Product[] };

/**
 * Joins what was learned, what she decided and today's catalog. A bundle is public, so every field is named here:
 * nothing is copied wholesale.
 */
export function toBundle(fit: Fit, curation: Curation, { title, madeUp, currency, products }: Storefront): Bundle {
  const sellable = products.filter(isSellable);
  const learnedAt = new Map(fit.productIds.map((id, index) => [id, index]));
  const places = sellable.map(({ id }) => learnedAt.get(id) ?? -1);
  // A product imported since the last training starts level with the least liked, and no answer moves it.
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
      price: priceOf(product),
      image: product.image ?? undefined,
      url: product.url ?? undefined,
    })),
    belief: ranking(fit.belief),
    questions: fit.questions.map(({ id, kind, text, answers }) => ({
      id,
      kind,
      text: curation.wording[id]?.text ?? text,
      answers: answers.map((answer) => ({
        id: answer.id,
        label: curation.wording[id]?.answers[answer.id] ?? answer.label,
        evidence: answer.evidence && forSale(answer.evidence),
        unticked: answer.unticked && forSale(answer.unticked),
      })),
    })),
    steps: fit.steps.map(({ screen, next, fallbacks, scores }) => ({
      screen,
      next,
      fallbacks,
      scores: scores && ranking(scores),
    })),
  };
}
