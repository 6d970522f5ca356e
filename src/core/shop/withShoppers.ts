import type { Shop } from "./shop.ts";

type Choice = { shopper: number; product: number; rating: number; day: number };

/** Adds shoppers of whom the files say nothing, after the others, and their choices. */
export function withShoppers(shop: Shop, ids: string[], choices: Choice[]): Shop {
  const { shoppers, products, ratings, days } = shop.choices;
  return {
    ...shop,
    shopperIds: shop.shopperIds.concat(ids),
    shopperAttributes: shop.shopperAttributes.map((attribute) => ({
      ...attribute,
      codes: extended(attribute.codes, Int32Array, ids, () => 0),
    })),
    choices: {
      ...shop.choices,
      shoppers: extended(shoppers, Int32Array, choices, ({ shopper }) => shopper),
      products: extended(products, Int32Array, choices, ({ product }) => product),
      ratings: extended(ratings, Float64Array, choices, ({ rating }) => rating),
      days: extended(days, Float64Array, choices, ({ day }) => day),
    },
  };
}

function extended<T extends Int32Array | Float64Array, Item>(
  values: T,
  Kind: new (length: number) => T,
  more: Item[],
  valueOf: (item: Item) => number,
): T {
  const all = new Kind(values.length + more.length);
  all.set(values);
  all.set(more.map(valueOf), values.length);
  return all;
}
