import { type Attribute, inferType } from "../catalog/attribute.ts";
import { readList } from "../catalog/cells.ts";
import { cellOf, columnOf, takeRows } from "../catalog/column.ts";
import { isSellable, type Variant } from "../catalog/product.ts";
import { attributeKey } from "../catalog/scope.ts";
import type { Catalog } from "../catalog/shop.ts";
import { byText, keyOf } from "../text.ts";
import { plainSizes } from "./sizes.ts";

export type FacetRole = "type" | "audience" | "size" | "price" | "brand" | "colour" | "other";

/** Something to filter on, with a cell for each offer. */
export type Facet = Attribute & { id: string; role: FacetRole };

/** A variant that can be bought, and its product's place in the catalog. */
export type CatalogOffer = { product: number; variant: Variant };

const ROLES: [FacetRole, RegExp][] = [
  ["type", /^(product )?(type|category)$/],
  ["audience", /^(audience|(target )?gender|who (it is|is it) for\??)$/],
  ["size", /^(size|größe|grösse|taille|talla|taglia|maat)$/],
  ["brand", /^(vendor|brand|make|manufacturer)$/],
  ["colour", /^colou?rs?$/],
];
/** These help to rank, but are not put to shoppers. Tags are among them: "Things we love", "Clearance". */
const BACK_OFFICE =
  /^tags$|\b(supplier|warehouse|internal|private|notes?|sku|barcode|ean|gtin|id|code|tax|sales|sold|rank)\b/;
const COLOURS = /\b(black|white|gr[ae]y|silver|gold|red|pink|orange|yellow|green|blue|purple|brown|beige)\b/g;

export function offersOf({ products }: Catalog): CatalogOffer[] {
  return products.flatMap((product, index) =>
    isSellable(product)
      ? product.variants.filter(({ inStock }) => inStock !== false).map((variant) => ({ product: index, variant }))
      : [],
  );
}

/** The price, the variants' options and the products' attributes, in id order. */
export function facetsOf({ productAttributes }: Catalog, offers: CatalogOffer[]): Facet[] {
  const owners = Int32Array.from(offers, ({ product }) => product);
  const attributes = productAttributes
    .filter(
      ({ type, name, derived }) =>
        type !== "text" && type !== "empty" && derived !== "words" && !BACK_OFFICE.test(keyOf(name)),
    )
    .map((attribute): Facet => ({
      ...takeRows(attribute, owners),
      id: attributeKey(attribute),
      role: attribute.derived === "audience" ? "audience" : roleOf(attribute.column ?? attribute.name),
    }));
  const prices = columnOf(
    "price",
    offers.map(({ variant }) => String(variant.price ?? "")),
  );
  const price: Facet = { ...prices, type: "number", id: "variant price", role: "price" };
  const facets = [
    ...new Map([...attributes, ...optionFacets(offers, attributes), price].map((facet) => [facet.id, facet])).values(),
  ];
  return facets
    .map((facet) => (facet.role === "colour" ? byBasicColour(facet) : facet))
    .toSorted((a, b) => byText(a.id, b.id));
}

/** Where there is both a "category" and a "type", the type. */
export function typeFacetOf(facets: Facet[]): Facet | undefined {
  return facets.findLast(({ role }) => role === "type");
}

export function roleOf(name: string): FacetRole {
  return ROLES.find(([, names]) => names.test(keyOf(name)))?.[0] ?? "other";
}

/** An offer without the option has its product's attribute of that name, if there is one. */
function optionFacets(offers: CatalogOffer[], attributes: Facet[]): Facet[] {
  const names = [...new Set(offers.flatMap(({ variant }) => Object.keys(variant.options)))].filter(
    (name) => roleOf(name) !== "type",
  );
  // "Frame size" and "Size" are one question to a shopper who has already said what she is after.
  return [...Map.groupBy(names.toSorted(byText), (name) => (isSize(name) ? "size" : keyOf(name)))].map(
    ([id, spellings]) => {
      const attribute = attributes.find((other) => other.id === id);
      const cells = offers.map(({ variant }, offer) => {
        const option = Object.entries(variant.options).find(([name]) => spellings.includes(name));
        return option?.[1] ?? (attribute ? cellOf(attribute, offer) : "");
      });
      const column =
        id === "size"
          ? columnOf(
              id,
              cells.map((cell) => readList(cell).flatMap(plainSizes).join("|")),
            )
          : columnOf(spellings[0], cells);
      const inferred = id === "size" ? undefined : inferType(column);
      const type = column.values.some((cell) => cell.includes("|"))
        ? "list"
        : inferred === "yes-no"
          ? inferred
          : "category";
      return { ...column, type, id, role: roleOf(id) };
    },
  );
}

function isSize(option: string): boolean {
  return keyOf(option)
    .split(" ")
    .some((word) => roleOf(word) === "size");
}

/** Nobody comes looking for "Black Heather/Volcano". */
function byBasicColour(facet: Facet): Facet {
  return {
    ...facet,
    type: "list",
    values: facet.values.map((cell) => keyOf(cell).match(COLOURS)?.join("|").replaceAll("gray", "grey") ?? ""),
  };
}
