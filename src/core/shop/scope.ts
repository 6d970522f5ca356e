import { InputError } from "../lib/inputError.ts";
import { range } from "../lib/numbers.ts";
import { keyOf } from "../lib/text.ts";
import { type Attribute, itemsIn, mergedCell } from "./attribute.ts";
import { takeRows } from "./column.ts";
import type { Catalog, Shop } from "./shop.ts";
import { choicesWhere } from "./likes.ts";

/** The part of the catalog that a finder covers: the products whose attribute has one of these values. */
export type Scope = { attribute: string; values: string[] };

/** The key that stays the same when an attribute is renamed. */
export function attributeKey({ name, column = name }: Attribute): string {
  return keyOf(column);
}

export function catalogWithin(catalog: Catalog, scope: Scope | undefined): Catalog {
  if (!scope) return catalog;
  const within = narrowed(catalog, covered(catalog, scope));
  return { ...within, outside: [...new Set(catalog.products).difference(new Set(within.products))] };
}

export function shopWithin(shop: Shop, scope: Scope | undefined): Shop {
  if (!scope) return shop;
  const kept = covered(shop, scope);
  const placeOf = new Int32Array(shop.products.length).fill(-1);
  kept.forEach((product, place) => (placeOf[product] = place));
  const choices = choicesWhere(shop.choices, (choice) => placeOf[shop.choices.products[choice]] >= 0);
  return {
    ...shop,
    ...narrowed(shop, kept),
    hiddenAttributes: undefined,
    choices: { ...choices, products: choices.products.map((product) => placeOf[product]) },
    reviewTexts: shop.reviewTexts.flatMap((review) =>
      placeOf[review.product] < 0 ? [] : [{ ...review, product: placeOf[review.product] }],
    ),
  };
}

function covered({ products, productAttributes, hiddenAttributes = [] }: Catalog, scope: Scope): Int32Array {
  const named = (attribute: Attribute) =>
    [attributeKey(attribute), keyOf(attribute.name)].includes(keyOf(scope.attribute));
  const attribute = [...productAttributes, ...hiddenAttributes].find(named);
  if (!attribute)
    throw new InputError(`The finder covers products by "${scope.attribute}", but products have no such attribute.`);
  const wanted = new Set(scope.values.map((value) => keyOf(mergedCell(value, attribute))));
  const inside = attribute.values.map((cell) => itemsIn(cell, attribute.type).some((item) => wanted.has(keyOf(item))));
  const kept = Int32Array.from(range(products.length).filter((product) => inside[attribute.codes[product]]));
  if (kept.length === 0) throw new InputError(`No product has the ${attribute.name} ${scope.values.join(" or ")}.`);
  return kept;
}

function narrowed(
  { currency, library, cartProducts, products, productAttributes }: Catalog,
  kept: Int32Array,
): Catalog {
  return {
    currency,
    library,
    cartProducts,
    products: Array.from(kept, (product) => products[product]),
    productAttributes: productAttributes.map((attribute) => takeRows(attribute, kept)),
  };
}
