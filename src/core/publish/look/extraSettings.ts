import type { ExtraSettings, Platform, SignUpForm } from "../../../walk/extras.ts";
import { type Facet, facetsOf, offersOf } from "../../shop/facets.ts";
import type { Catalog } from "../../shop/shop.ts";
import type { Fit } from "../../finder/fit.ts";

/** The customer form that every Shopify theme posts. The answers and the link arrive in the customer's note. */
export const SHOPIFY_SIGN_UP: SignUpForm = {
  action: "/contact",
  emailField: "contact[email]",
  answersField: "contact[note][Finder answers]",
  linkField: "contact[note][Finder results]",
  hidden: [
    ["form_type", "customer"],
    ["utf8", "✓"],
    ["contact[tags]", "finder"],
  ],
};

export type FilledSettings = ExtraSettings & Required<Omit<ExtraSettings, "shopAddress" | "email">>;

/** The settings, with their defaults. Own words are off by default, since they publish words from reviews. */
export function extraSettings(fit: Fit, catalog: Catalog, extras: ExtraSettings = {}): FilledSettings {
  return {
    shopAddress: extras.shopAddress,
    platform: extras.platform ?? guessPlatform(catalog),
    cart: extras.cart ?? true,
    compare: extras.compare ?? true,
    compareOn: extras.compareOn ?? usualRows(fit, catalog),
    ownWords: extras.ownWords ?? false,
    bags: extras.bags ?? true,
    email: extras.email,
  };
}

/** What the finder asks as filters; failing that, what every shop shows. Any other column may be private. */
function usualRows({ questions }: Fit, catalog: Catalog): string[] {
  const asked = questions.flatMap(({ filter }) => (filter && filter.role !== "price" ? filter.facet : []));
  if (asked.length > 0) return [...new Set(asked)];
  return comparableFacets(catalog).flatMap(({ id, role, isPublic = true }) => (role !== "other" && isPublic ? id : []));
}

/** By the links that an import gives the products of each platform's own file. */
function guessPlatform({ products }: Catalog): Platform {
  const mostly = (link: (id: string) => string) =>
    products.filter(({ id, url }) => url === link(encodeURIComponent(id))).length > products.length / 2;
  if (mostly((id) => `/products/${id}`)) return "shopify";
  return mostly((id) => `/?p=${id}`) ? "woocommerce" : "other";
}

/** What a comparison may show. */
export function comparableFacets(catalog: Catalog, offers = offersOf(catalog)): Facet[] {
  return facetsOf(catalog, offers).filter(({ role }) => role !== "price");
}
