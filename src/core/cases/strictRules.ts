import { type BundleRule, isStrict } from "../../walk/rules.ts";
import type { Catalog } from "../shop/shop.ts";
import type { CatalogOffer } from "../shop/facets.ts";
import type { BundleSources } from "../publish/toBundle.ts";
import { ruleEvaluator } from "../publish/rules/matching.ts";
import { triggerOf } from "../publish/rules/withRules.ts";

export type StrictRule = Pick<BundleRule, "step" | "answers"> & { allows: (offer: CatalogOffer) => boolean };

/** A finder's requires and excludes, judged on the whole catalog: what lies outside the finder must obey them too. */
export function strictRules(
  { fit, curation }: Pick<BundleSources, "fit" | "curation">,
  catalog: Catalog,
): StrictRule[] {
  const strict = curation.rules.filter(isStrict);
  if (strict.length === 0) return [];
  const evaluator = ruleEvaluator(catalog);
  return strict.flatMap((rule) => {
    const [trigger, matches] = [triggerOf(fit, rule.place), evaluator.matcher(rule)];
    return trigger ? [{ ...trigger, allows: (offer) => matches(offer) === (rule.action === "require") }] : [];
  });
}

export function holdsEverywhere({ step }: StrictRule): boolean {
  return step === 0;
}

/** The variants, by place, that can be bought and that all of these rules allow. */
export function availableVariants(
  { products, variants }: Catalog & { variants: CatalogOffer[] },
  rules: StrictRule[],
): number[] {
  return variants.flatMap((offer, place) => {
    const isOnSale = products[offer.product].status === "active" && offer.variant.inStock !== false;
    return isOnSale && rules.every(({ allows }) => allows(offer)) ? place : [];
  });
}
