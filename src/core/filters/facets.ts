import { type Attribute, inferType } from "../catalog/attribute.ts";
import { columnOf, takeRows } from "../catalog/column.ts";
import { isSellable, type Variant } from "../catalog/product.ts";
import { attributeKey } from "../catalog/scope.ts";
import type { Catalog } from "../catalog/shop.ts";
import { byText, keyOf } from "../text.ts";
import { plainSize } from "./sizes.ts";

export type FacetRole = "type" | "audience" | "size" | "price" | "brand" | "other";

/** Something to filter on, with a cell for each offer. */
export type Facet = Attribute & { id: string; role: FacetRole };

/** A variant that can be bought, and its product's place in the catalog. */
export type CatalogOffer = { product: number; variant: Variant };

const ROLES: [FacetRole, RegExp][] = [
  ["type", /^(product )?(type|category)$/],
  ["audience", /^(audience|(target )?gender|who it is for)$/],
  ["size", /(^| )(size|größe|grösse|taille|talla|taglia|maat)$/],
  ["brand", /^(vendor|brand|make|manufacturer)$/],
];

export function offersOf({ products }: Catalog): CatalogOffer[] {
  return products.flatMap((product, index) =>
    isSellable(product)
      ? product.variants.filter(({ inStock }) => inStock !== false).map((variant) => ({ product: index, variant }))
      : [],
  );
}

/** The price, the variants' options and the products' attributes, in id order. */
export function facetsOf({ productAttributes }: Catalog, offers: CatalogOffer[]): Facet[] {
  const prices = columnOf(
    "price",
    offers.map(({ variant }) => String(variant.price ?? "")),
  );
  const owners = Int32Array.from(offers, ({ product }) => product);
  const options = optionFacets(offers);
  const attributes = productAttributes
    .filter(
      ({ type, name }) =>
        type !== "text" && type !== "empty" && !options.some((option) => keyOf(option.name) === keyOf(name)),
    )
    .map((attribute): Facet => ({
      ...takeRows(attribute, owners),
      id: `attribute:${attributeKey(attribute)}`,
      role: roleOf(attribute.name),
    }));
  const price: Facet = { ...prices, type: "number", id: "price", role: "price" };
  return [price, ...options, ...attributes].toSorted((a, b) => byText(a.id, b.id));
}

function optionFacets(offers: CatalogOffer[]): Facet[] {
  const names = [...new Set(offers.flatMap(({ variant }) => Object.keys(variant.options)))].toSorted(byText);
  // "Frame size" and "Size" are one question to a shopper who has already said what she is after.
  return [...Map.groupBy(names, (name) => (roleOf(name) === "size" ? "size" : keyOf(name)))].map(([key, spellings]) => {
    const cells = offers.map(
      ({ variant }) => Object.entries(variant.options).find(([name]) => spellings.includes(name))?.[1] ?? "",
    );
    const column = key === "size" ? columnOf("size", cells.map(plainSize)) : columnOf(spellings[0], cells);
    const type = key !== "size" && inferType(column) === "yes-no" ? "yes-no" : "category";
    return { ...column, type, id: `option:${key}`, role: key === "size" ? "size" : "other" };
  });
}

/** Where there is both a "category" and a "type", the type. */
export function typeFacetOf(facets: Facet[]): Facet | undefined {
  return facets.findLast(({ role }) => role === "type");
}

export function roleOf(name: string): FacetRole {
  return ROLES.find(([, names]) => names.test(keyOf(name)))?.[0] ?? "other";
}
