import { NO_UNIT, type Unit } from "../../walk/amount.ts";
import { type Attribute, itemsIn, mergedCell, unitOf } from "./attribute.ts";
import { cellOf } from "./column.ts";
import { attributeKey } from "./scope.ts";
import type { Catalog } from "./shop.ts";
import type { CatalogOffer } from "./facets.ts";
import { isSizeOption } from "./roles.ts";
import { plainSizes } from "./sizes.ts";
import { byText, keyOf, answerLabel } from "../lib/text.ts";

/** Something that a rule can look at. Unlike a filter, it may be what only the merchandiser sees, such as tags or the supplier. */
export type ProductField = {
  id: string;
  name: string;
  /** Only numbers have one. */
  unit?: Unit;
  /** Prose, which has no values to choose from. */
  prose?: boolean;
  cellOf: (offer: CatalogOffer) => string;
  /** The values in a cell, or what a value stored in a rule is called today. */
  itemsIn: (cell: string) => string[];
};

export const PRICE = "variant price";

export function priceCell({ variant }: CatalogOffer): string {
  return String(variant.price ?? "");
}

/** Every variant of every product, on sale or not. */
export function allOffers({ products }: Catalog): CatalogOffer[] {
  return products.flatMap(({ variants }, product) => variants.map((variant) => ({ product, variant })));
}

/** The options that these offers have. Names that `idOf` gives the same id are one option. */
export function optionFields(offers: CatalogOffer[], idOf: (name: string) => string) {
  const names = new Set(offers.flatMap(({ variant }) => Object.keys(variant.options)));
  return Array.from(Map.groupBy([...names].toSorted(byText), idOf), ([id, spellings]) => ({
    id,
    name: spellings[0],
    read: ({ variant }: CatalogOffer) =>
      Object.entries(variant.options).find(([name]) => spellings.includes(name))?.[1],
  }));
}

/** By id. A variant's option takes the place of its product's attribute of the same name. */
export function productFields(catalog: Catalog): Map<string, ProductField> {
  const offers = allOffers(catalog);
  const price: ProductField = {
    id: PRICE,
    name: "Price",
    unit: catalog.currency,
    cellOf: priceCell,
    itemsIn: () => [],
  };
  const attributes = catalog.productAttributes.filter(({ type }) => type !== "empty").map(attributeField);
  const fields = new Map([...(offers.some(priceCell) ? [price] : []), ...attributes].map((field) => [field.id, field]));
  for (const { id, name, read } of optionFields(offers, keyOf)) {
    const attribute = fields.get(id);
    fields.set(id, {
      id,
      name: attribute?.name ?? answerLabel(name),
      unit: attribute?.unit,
      cellOf: (offer) => read(offer) || (attribute?.cellOf(offer) ?? ""),
      itemsIn: attribute?.itemsIn ?? itemReader(id, { type: "list" }),
    });
  }
  return fields;
}

function attributeField(attribute: Attribute): ProductField {
  const id = attributeKey(attribute);
  return {
    id,
    name: answerLabel(attribute.name),
    unit: attribute.type === "number" ? (unitOf(attribute) ?? NO_UNIT) : undefined,
    prose: attribute.type === "text",
    cellOf: ({ product }) => cellOf(attribute, product),
    itemsIn: itemReader(id, attribute),
  };
}

/** Sizes are read as the size question reads them, so that "M" is also "Medium". */
function itemReader(id: string, attribute: Pick<Attribute, "type" | "aliases">): ProductField["itemsIn"] {
  const read = (cell: string) => itemsIn(mergedCell(cell, attribute), attribute.type);
  return isSizeOption(id) ? (cell) => read(cell).flatMap(plainSizes) : read;
}
