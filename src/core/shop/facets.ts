import { type Attribute, inferType } from "./attribute.ts";
import { readList } from "./cells.ts";
import { cellOf, type Column, columnOf, takeRows } from "./column.ts";
import { isSellable, type Variant } from "./product.ts";
import { attributeKey } from "./scope.ts";
import type { Catalog } from "./shop.ts";
import { byText, keyOf } from "../lib/text.ts";
import { type FacetRole, isBackOffice, isSizeOption, roleOf } from "./roles.ts";
import { plainSizes } from "./sizes.ts";
import { optionFields, PRICE, priceCell } from "./fields.ts";

/** Something to filter on, with a cell for each offer. */
export type Facet = Attribute & { id: string; role: FacetRole };

/** A variant that can be bought, and its product's place in the catalog. */
export type CatalogOffer = { product: number; variant: Variant };

/** A question is not asked of a range in which fewer than this share say what they are. */
export const LEAST_STATED = 0.6;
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
    .filter(({ type, derived }) => type !== "text" && type !== "empty" && derived !== "words")
    .map((attribute): Facet => ({
      ...takeRows(attribute, owners),
      id: attributeKey(attribute),
      role: attribute.derived === "audience" ? "audience" : roleOf(attribute.column ?? attribute.name),
    }))
    // Types that are numbers are the shop's own codes.
    .filter(({ role, type }) => role !== "type" || type !== "number");
  const price: Facet = { ...columnOf("price", offers.map(priceCell)), type: "number", id: PRICE, role: "price" };
  const byId = new Map([...attributes, ...optionFacets(offers, attributes), price].map((facet) => [facet.id, facet]));
  return [...byId.values()]
    .filter(({ name }) => !isBackOffice(name))
    .map(inShoppersWords)
    .toSorted((a, b) => byText(a.id, b.id));
}

/** Of those that most products state: the "type" rather than the "category". */
export function typeFacetOf(facets: Facet[]): Facet | undefined {
  return facets.findLast(
    ({ role, codes }) => role === "type" && codes.filter(Boolean).length >= LEAST_STATED * codes.length,
  );
}

/** An offer without the option has its product's attribute of that name, if there is one. */
function optionFacets(offers: CatalogOffer[], attributes: Facet[]): Facet[] {
  const options = optionFields(offers, (name) => (isSizeOption(name) ? "size" : keyOf(name)));
  return options
    .filter(({ id }) => roleOf(id) !== "type")
    .map(({ id, name, read }) => {
      const attribute = attributes.find((other) => other.id === id);
      const cells = offers.map((offer, row) => read(offer) || (attribute ? cellOf(attribute, row) : ""));
      const column = columnOf(id === "size" ? id : name, cells);
      return { ...column, type: optionType(column), id, role: roleOf(id) };
    });
}

/** An option's values are choices, never amounts or prose. */
function optionType(column: Column): Facet["type"] {
  const type = inferType(column);
  return type === "yes-no" || type === "list" ? type : "category";
}

/** Sizes get one spelling, and colours their basic names: nobody comes looking for "Black Heather/Volcano". */
function inShoppersWords(facet: Facet): Facet {
  const listing = (itemsIn: (cell: string) => string[]): Facet => ({
    ...facet,
    type: "list",
    values: facet.values.map((cell) => itemsIn(cell).join("|")),
  });
  if (facet.role === "size") return listing((cell) => readList(cell).flatMap(plainSizes));
  if (facet.role === "colour") return listing((cell) => keyOf(cell).replaceAll("gray", "grey").match(COLOURS) ?? []);
  return facet;
}
