import type { Bundle } from "../../../walk/bundle.ts";
import type { Spec } from "../../../walk/extras.ts";
import { itemsIn } from "../../shop/attribute.ts";
import { cellOf, columnOf } from "../../shop/column.ts";
import type { CatalogOffer, Facet } from "../../shop/facets.ts";
import { bySize } from "../../shop/sizes.ts";
import type { BundleSources } from "../toBundle.ts";
import { keyOf, naturally, answerLabel } from "../../lib/text.ts";
import { comparableFacets, isWeight } from "./extraSettings.ts";

/** The rows of a comparison. A product's cell lists what its variants in stock have. */
export function specsOf(
  bundle: Bundle,
  { fit, storefront }: BundleSources,
  offers: CatalogOffer[],
  ids: string[],
): Spec[] {
  if (ids.length === 0) return [];
  const facets = comparableFacets(storefront, offers);
  const byProduct = [...Map.groupBy(offers.keys(), (offer) => offers[offer].product).values()];

  // A question may have been reworded to keep its column's name private.
  const nameOf = ({ id, name, role }: Facet) => {
    // Shoppers say "Brand" for Shopify's "Vendor".
    if (keyOf(name) === "vendor") return "Brand";
    const asked = fit.questions.findIndex(({ filter }) => filter?.facet === id);
    const reworded = role === "other" && asked >= 0 && bundle.questions[asked].text !== fit.questions[asked].text;
    return reworded ? bundle.questions[asked].text : answerLabel(name.replaceAll("_", " "));
  };

  return ids
    .flatMap((id) => facets.find((facet) => facet.id === id) ?? [])
    .map((facet) => {
      const cells = byProduct.map((own) =>
        [...new Set(own.flatMap((offer) => itemsIn(cellOf(facet, offer), facet.type)).map(answerLabel))]
          .toSorted(facet.role === "size" ? bySize : naturally)
          .join(", "),
      );
      const { values, codes } = columnOf(facet.name, cells);
      return {
        name: nameOf(facet),
        values,
        codes: [...codes],
        isWeight: isWeight(facet) || undefined,
        sorts: ["type", "size"].includes(facet.role) || undefined,
      };
    });
}
