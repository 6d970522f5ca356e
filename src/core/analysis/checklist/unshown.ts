import { isStrict } from "../../../walk/rules.ts";
import { isSellable, type Product } from "../../shop/product.ts";
import type { BundledFinder } from "../../publish/toBundle.ts";
import { ruledOutBy } from "../../publish/rules/ruledOut.ts";
import { counted, listed } from "../../lib/text.ts";
import { stepRoute, type Finding, finding } from "./finding.ts";
import type { Reachable } from "./reachable.ts";

/** Products on sale that no shopper can end on, however far down the list. */
export function unshown({ bundle, fit, storefront }: BundledFinder, { positions }: Reachable): Finding[] {
  const first = fit.steps[0].id;
  const ends = new Set(positions.flatMap(({ pending, offers }) => (pending.length > 0 ? [] : [offers])));
  if (![...ends].some(({ length }) => length > 0)) {
    const cause =
      storefront.products.some(isRuledOut) || bundle.rules ? "Your rules leave no product." : "Nothing is on sale.";
    return finding("fault", () => "The finder has nothing to show", "Shoppers would see an empty page.", [
      { text: cause, route: stepRoute(first, "rules") },
    ]);
  }

  const shown = new Uint8Array(bundle.products.length);
  if (!bundle.rules?.some(isStrict)) shown.fill(1);
  else for (const offers of ends) for (const offer of offers) shown[bundle.offers[offer].product] = 1;
  const lost = bundle.products
    .flatMap(({ name }, product) => (shown[product] ? [] : { name, belief: bundle.belief[product] }))
    .toSorted((a, b) => b.belief - a.belief);
  const barred = storefront.products.filter(isRuledOut);
  const entries = (products: { name: string }[], panel: string) =>
    products.length > 0
      ? [{ text: `${listed(products.map(({ name }) => name))}.`, route: stepRoute(first, panel) }]
      : [];
  return [
    ...finding(
      "warning",
      () => `No path can show ${counted(lost.length, "product")}`,
      "Every path has a step whose rules turn them away.",
      entries(lost, "products"),
    ),
    ...finding(
      "hint",
      () => `Your rules keep ${counted(barred.length, "product")} out of the finder`,
      "They are on sale, but left out of what you export.",
      entries(barred, "rules"),
    ),
  ];
}

function isRuledOut(product: Product): boolean {
  return product.status === "active" && !isSellable(product) && product.variants.some(ruledOutBy);
}
