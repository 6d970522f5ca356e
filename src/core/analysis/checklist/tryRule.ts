import type { BundleRule } from "../../../walk/rules.ts";
import { reachableIn } from "./reachable.ts";
import { type CatalogOffer, offersOf } from "../../shop/facets.ts";
import type { BundledFinder } from "../../publish/toBundle.ts";
import { productsWithOffers } from "../../publish/rules/choices.ts";
import { ruleEvaluator } from "../../publish/rules/matching.ts";
import type { RulePlace } from "../../finder/rule.ts";
import { offersBeforeRules } from "../../publish/rules/ruledOut.ts";
import { type RuleContent, sentenceWriter } from "../../publish/rules/sentence.ts";
import { offerSet, triggerOf } from "../../publish/rules/withRules.ts";
import { cardOf } from "../../shop/product.ts";

const PICTURED = 6;

/** A rule as it would read, and what it would match: of all that is on sale, and of what fits the way to its place. */
export function tryRule(finder: BundledFinder, rule: RuleContent, place: RulePlace) {
  const { storefront } = finder;
  const evaluator = ruleEvaluator(storefront);
  const matches = evaluator.matcher(rule);
  const onSale = offersBeforeRules(storefront);
  const matched = onSale.filter(matches);
  const owners = new Set(matched.map(({ product }) => product));
  const arriving = offersAt(finder, place) ?? onSale;
  const here = arriving.filter(matches);
  const fitting = productsWithOffers(storefront, here);
  return {
    sentence: sentenceWriter(storefront, evaluator.fields)(rule),
    products: owners.size,
    onSale: productsWithOffers(storefront, onSale).length,
    variants: matched.length,
    /** All the variants of those products. */
    theirVariants: onSale.filter(({ product }) => owners.has(product)).length,
    fitting: fitting.length,
    leavesNothing:
      rule.action === "exclude" ? here.length === arriving.length : rule.action === "require" && here.length === 0,
    first: fitting.slice(0, PICTURED).map(cardOf),
  };
}

/** What the filters on the way let through to a step or an answer. */
function offersAt({ fit, bundle, storefront }: BundledFinder, place: RulePlace): CatalogOffer[] | undefined {
  const trigger = place !== "finder" && triggerOf(fit, place);
  if (!trigger) return undefined;
  // A rule that moves nothing marks the positions at which it is in force.
  const marker: BundleRule = { action: "boost", ...trigger, ...offerSet([]) };
  const reached = new Set(
    reachableIn({ ...bundle, rules: [marker] }).positions.flatMap(({ rules, offers }) =>
      rules.length > 0 ? [offers] : [],
    ),
  );
  const arrives = new Uint8Array(bundle.offers.length);
  for (const offers of reached) for (const offer of offers) arrives[offer] = 1;
  return offersOf(storefront).filter((_, offer) => arrives[offer]);
}
