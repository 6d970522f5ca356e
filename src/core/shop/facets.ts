import { basicColours } from "./colours.ts";
import { holdsAudiences } from "./derive/audience.ts";
import { type Attribute, inferType } from "./attribute.ts";
import { readList } from "./cells.ts";
import { cellOf, type Column, columnOf, takeRows } from "./column.ts";
import { isSellable, type Variant } from "./product.ts";
import { attributeKey } from "./scope.ts";
import type { Catalog } from "./shop.ts";
import { byText, keyOf } from "../lib/text.ts";
import { type FacetRole, isSizeOption, RATING, RATING_COUNT, roleOf } from "./roles.ts";
import { areSizes, plainSizes } from "./sizes.ts";
import { optionFields, PRICE, priceCell } from "./fields.ts";

/** Something to filter on, with a cell for each offer. */
export type Facet = Attribute & {
  id: string;
  role: FacetRole;
  /** Its values as the shop has them, where `values` are in shoppers' words. */
  written?: string[];
};

/** A variant that can be bought, and its product's place in the catalog. */
export type CatalogOffer = { product: number; variant: Variant };

/** A question is not asked of a range in which fewer than this share say what they are. */
export const LEAST_STATED = 0.6;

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
      role: attributeRole(attribute),
    }))
    // Types that are numbers are the shop's own codes.
    .filter(({ role, type }) => role !== "type" || type !== "number");
  const price: Facet = { ...columnOf("price", offers.map(priceCell)), type: "number", id: PRICE, role: "price" };
  const byId = new Map([...attributes, ...optionFacets(offers, attributes), price].map((facet) => [facet.id, facet]));
  return (
    [...byId.values()]
      // Tags and signs of popularity help to rank, but are not put to shoppers: "Things we love", "Clearance".
      .filter(
        ({ name }) => ![/^(tags|sales rank|total sales)$/, RATING, RATING_COUNT].some((sign) => sign.test(keyOf(name))),
      )
      .map(inShoppersWords)
      .toSorted((a, b) => byText(a.id, b.id))
  );
}

export function typeFacetOf(facets: Facet[]): Facet | undefined {
  return bestType(
    facets.filter(({ role }) => role === "type"),
    LEAST_STATED,
  );
}

/** The attribute that says what each product is, if at least this share of them state it. */
export function typeAttributeOf(attributes: Attribute[], least = LEAST_STATED): Attribute | undefined {
  const types = attributes.filter((attribute) => attribute.type !== "number" && attributeRole(attribute) === "type");
  const sorted = types.toSorted((a, b) => byText(attributeKey(a), attributeKey(b)));
  return bestType(sorted, LEAST_STATED) ?? bestType(sorted, least);
}

/**
 * The facet that a stored filter reads. A column that has since been recognised, say as a colour, is still read as
 * written; and when the shop's own types no longer need mending, they take over.
 */
export function facetOfFilter(
  facets: Facet[],
  { facet: id, role }: { facet: string; role: FacetRole },
): Facet | undefined {
  const facet = facets.find((each) => each.id === id) ?? (role === "type" ? typeFacetOf(facets) : undefined);
  return facet?.written && facet.role !== role ? { ...facet, values: facet.written } : facet;
}

/** Of those that enough products state: the mended types, or else the "type" rather than the "category". */
function bestType<Type extends Attribute>(types: Type[], least: number): Type | undefined {
  const stated = types.filter(({ codes }) => codes.filter(Boolean).length >= least * codes.length);
  return stated.find(({ derived }) => derived === "group") ?? stated.at(-1);
}

function attributeRole(attribute: Attribute): FacetRole {
  if (attribute.derived === "group") return "type";
  const role = roleOf(attribute.column ?? attribute.name);
  // A "department" may hold men and women, and so may a "category".
  const isAudience =
    attribute.derived === "audience" || ((role === "other" || role === "type") && holdsAudiences(attribute));
  return isAudience ? "audience" : role;
}

/** An offer without the option has its product's attribute of that name, if there is one. */
function optionFacets(offers: CatalogOffer[], attributes: Facet[]): Facet[] {
  const byName = optionFields(offers, (name) => (isSizeOption(name) ? "size" : keyOf(name)));
  // Under any name, "0-3M" and "XL" are sizes. The option stays too, for a stored filter that reads it.
  const sized = byName.filter(
    ({ id, read }) => id === "size" || areSizes(offers.flatMap((offer) => read(offer) || [])),
  );
  const readSize = (offer: CatalogOffer) => sized.map(({ read }) => read(offer)).find(Boolean);
  const size = sized.length > 0 ? [{ id: "size", name: "size", read: readSize }] : [];
  return [...byName.filter(({ id }) => id !== "size"), ...size]
    .filter(({ id }) => roleOf(id) !== "type")
    .map(({ id, name, read }) => {
      const attribute = attributes.find((other) => other.id === id);
      const cells = offers.map((offer, row) => read(offer) || (attribute ? cellOf(attribute, row) : ""));
      const column = columnOf(name, cells);
      return { ...column, type: optionType(column), id, role: roleOf(id) };
    });
}

/** An option's values are choices, never amounts or prose. */
function optionType(column: Column): Facet["type"] {
  const type = inferType(column);
  return type === "yes-no" || type === "list" ? type : "category";
}

/** Sizes get one spelling, and colours their basic names. */
function inShoppersWords(facet: Facet): Facet {
  const listing = (itemsIn: (cell: string) => string[]): Facet => ({
    ...facet,
    type: "list",
    written: facet.values,
    values: facet.values.map((cell) => itemsIn(cell).join("|")),
  });
  if (facet.role === "size") return listing((cell) => readList(cell).flatMap(plainSizes));
  if (facet.role === "colour") return listing(basicColours);
  return facet;
}
