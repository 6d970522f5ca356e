import { NO_UNIT, type Unit } from "../../walk/amount.ts";
import { type Attribute, itemsIn, mergedCell, unitOf } from "./attribute.ts";
import { cellOf } from "./column.ts";
import { attributeKey } from "./scope.ts";
import type { Catalog } from "./shop.ts";
import type { CatalogOffer } from "./facets.ts";
import { isSizeOption } from "./roles.ts";
import { plainSizes } from "./sizes.ts";
import { byText, keyOf, answerLabel } from "../lib/text.ts";

/** Something that a rule can look at. Unlike a filter, it may be what only she sees, such as tags or the supplier. */
export type ProductField = {
  id: string;
  name: string;
  /** Only numbers have one. */
  unit?: Unit;
  /** Prose, which has no values to choose from. */
  prose?: boolean;
  cellOf: (offer: CatalogOffer) => string;
  /** The values in a cell, or what a value that she once chose is called today. */
  itemsIn: (cell: string) => string[];
};

const PRICE = "variant price";

/** By id. A variant's option takes the place of its product's attribute of the same name. */
export function productFields({ currency, products, productAttributes }: Catalog): Map<string, ProductField> {
  const price: ProductField = {
    id: PRICE,
    name: "Price",
    unit: currency,
    cellOf: ({ variant }) => String(variant.price ?? ""),
    itemsIn: () => [],
  };
  const priced = products.some(({ variants }) => variants.some((variant) => variant.price !== null));
  const attributes = productAttributes.filter(({ type }) => type !== "empty").map(attributeField);
  const fields = new Map([...(priced ? [price] : []), ...attributes].map((field) => [field.id, field]));

  const names = new Set<string>();
  for (const { variants } of products) for (const { options } of variants) for (const name in options) names.add(name);
  for (const [id, spellings] of Map.groupBy([...names].toSorted(byText), keyOf)) {
    const attribute = fields.get(id);
    fields.set(id, {
      id,
      name: attribute?.name ?? answerLabel(spellings[0]),
      unit: attribute?.unit,
      cellOf: (offer) => {
        const name = spellings.find((spelling) => Object.hasOwn(offer.variant.options, spelling));
        return (name && offer.variant.options[name]) || (attribute?.cellOf(offer) ?? "");
      },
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
