import type { Bundle } from "../../../walk/bundle.ts";
import { cheapestOffers } from "../../../walk/fitting.ts";
import { scores } from "../../../walk/rank.ts";
import { type Position, stepOf } from "../../../walk/walk.ts";
import type { FeatureName } from "../../shop/features.ts";
import type { Fit } from "../../finder/fit.ts";
import type { Summariser } from "./summary.ts";

export type Weight = FeatureName & { weight: number };

/** How much each product attribute counts at one place in a finder. */
export type StepWeights = {
  weights: Weight[];
  /**
   * Where the weights only summarise a ranking that was made otherwise: among how many products, and the share of the
   * variance of their scores that the weights explain. `null` for the RankSVM's own, which are the ranking.
   */
  summary: { products: number; explained: number } | null;
};

export function weightsAt(bundle: Bundle, fit: Fit, position: Position, summarise: Summariser): StepWeights {
  const { weights } = fit.steps[stepOf(position)];
  if (weights && fit.featureNames) return { weights: named(fit.featureNames, weights), summary: null };

  const totals = scores(bundle, position);
  const learned = new Set(fit.productIds);
  // A product imported since training has a stand-in for a score.
  const fitting = [...cheapestOffers(bundle, position.offers).keys()].filter((product) =>
    learned.has(bundle.products[product].id),
  );
  const { names, coefficients, explained } = summarise(
    fitting.map((product) => bundle.products[product].id),
    fitting.map((product) => totals[product]),
  );
  return { weights: named(names, coefficients), summary: { products: fitting.length, explained } };
}

function named(names: FeatureName[], weights: ArrayLike<number>): Weight[] {
  return names
    .map((name, feature) => ({ ...name, weight: weights[feature] }))
    .filter(({ attribute, weight }) => attribute !== "" && weight !== 0);
}
