import { isStrict } from "../../../walk/rules.ts";
import type { Variant } from "../../shop/product.ts";
import type { Catalog } from "../../shop/shop.ts";
import type { CatalogOffer } from "../../shop/facets.ts";
import { ruleEvaluator } from "./matching.ts";
import type { Rule } from "../../finder/rule.ts";
import { allOffers } from "../../shop/fields.ts";

/**
 * Takes off sale the variants that the finder-wide requires and excludes turn away, so that no part of a bundle holds
 * them. Each is marked with the rule, to tell it from one that has sold out.
 */
export function withoutRuledOut<Source extends Catalog>(catalog: Source, rules: Rule[]): Source {
  const strict = rules.filter((rule) => rule.place === "finder" && isStrict(rule));
  if (strict.length === 0) return catalog;
  const evaluator = ruleEvaluator(catalog);
  const gates = strict.map((rule) => ({ rule, matches: evaluator.matcher(rule) }));
  const products = catalog.products.map((own, product) => ({
    ...own,
    variants: own.variants.map((variant) => {
      const gate =
        variant.inStock !== false &&
        gates.find(({ rule, matches }) => matches({ product, variant }) !== (rule.action === "require"));
      return gate ? { ...variant, inStock: false, ruledOut: gate.rule.id } : variant;
    }),
  }));
  return { ...catalog, products };
}

/** The id of the rule that took this variant off sale. */
export function ruledOutBy(variant: Variant & { ruledOut?: string }): string | undefined {
  return variant.ruledOut;
}

/** What the shop has on sale, whatever the rules say. */
export function offersBeforeRules(catalog: Catalog): CatalogOffer[] {
  return allOffers(catalog).filter(
    ({ product, variant }) =>
      catalog.products[product].status === "active" && (variant.inStock !== false || ruledOutBy(variant)),
  );
}
