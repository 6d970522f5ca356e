import type { Platform } from "../../../walk/extras.ts";
import { type Facet, facetsOf, offersOf } from "../../shop/facets.ts";
import type { Attribute } from "../../shop/attribute.ts";
import { attributeKey } from "../../shop/scope.ts";
import type { Catalog } from "../../shop/shop.ts";
import type { StoredExtras } from "../../finder/appearance.ts";
import { isWooCartProduct } from "../../shop/wooCart.ts";
import type { Fit } from "../../finder/fit.ts";

export type FilledSettings = StoredExtras & Required<Omit<StoredExtras, "shopAddress" | "email">>;

/** The settings, with their defaults. Own words are off by default, since they publish words from reviews. */
export function extraSettings(fit: Fit, catalog: Catalog, extras: StoredExtras = {}): FilledSettings {
  return {
    shopAddress: extras.shopAddress,
    platform: extras.platform ?? guessPlatform(catalog),
    cart: extras.cart ?? true,
    compare: extras.compare ?? true,
    compareOn: extras.compareOn ?? usualRows(fit, catalog),
    ownWords: extras.ownWords ?? false,
    bags: extras.bags ?? true,
    stars: extras.stars ?? true,
    wasPrice: extras.wasPrice ?? true,
    colourways: extras.colourways ?? true,
    variety: extras.variety ?? true,
    set: extras.set ?? [],
    email: extras.email,
  };
}

/** What the finder asks as filters, or else what every shop shows; and a described weight. Any other column may be private. */
function usualRows({ questions }: Fit, catalog: Catalog): string[] {
  const asked = questions.flatMap(({ filter }) => (filter && filter.role !== "price" ? filter.facet : []));
  // A weight in a column of its own is often the parcel's.
  const weights = catalog.productAttributes.filter(
    (each) => each.derived === "spec" && each.isPublic && isWeight(each),
  );
  const usual =
    asked.length > 0
      ? asked
      : comparableFacets(catalog).flatMap(({ id, role, isPublic = true }) => (role !== "other" && isPublic ? id : []));
  return [...new Set([...usual, ...weights.map(attributeKey)])];
}

export function isWeight(attribute: Attribute): boolean {
  return attribute.type === "number" && /^(weight|gewicht|poids|peso)\b/.test(attributeKey(attribute));
}

/** Shopify is known by the links that an import gives its products. */
function guessPlatform(catalog: Catalog): Platform {
  const { products } = catalog;
  const linked = products.filter(({ id, url }) => url === `/products/${encodeURIComponent(id)}`);
  if (linked.length > products.length / 2) return "shopify";
  return products.some((product) => isWooCartProduct(catalog, product)) ? "woocommerce" : "other";
}

/** What a comparison may show. */
export function comparableFacets(catalog: Catalog, offers = offersOf(catalog)): Facet[] {
  return facetsOf(catalog, offers).filter(({ role }) => role !== "price");
}
