import type { Attribute } from "../../shop/attribute.ts";
import { isUnknown } from "../../shop/cells.ts";
import { type Column, cellOf, columnOf } from "../../shop/column.ts";
import { priceOf } from "../../shop/product.ts";
import type { Shop } from "../../shop/shop.ts";
import { keyOf } from "../../lib/text.ts";
import { type Likes, likesOfShopper } from "../../shop/likes.ts";

const SAMPLE = 500;
const LEAST_FILLED = 30;
/** A real answer never matches the purchase this often. */
const ALWAYS = 0.99;

/**
 * The shopper columns that are copies of the purchase: nearly every filled cell is, word for word, a cell of a
 * product that the shopper liked. They would predict it perfectly and prove nothing, as would a filter's answers.
 */
export function leakingColumns(shop: Shop, likes: Likes, shoppers: number[]): Set<Column> {
  const own = [
    shop.products.map(({ id }) => id),
    shop.products.map(({ name }) => name),
    shop.products.map((product) => String(priceOf(product) ?? "")),
  ];
  const described = [...shop.productAttributes, ...own.map((cells) => columnOf("", cells))].map((column) => ({
    ...column,
    values: column.values.map(keyOf),
  }));
  const isCopy = (column: Attribute) => {
    if (keyOf(column.column ?? column.name).startsWith("filter:")) return true;
    const unknown = column.values.map(isUnknown);
    const answering = shoppers.filter((shopper) => !unknown[column.codes[shopper]]);
    // A copy holds one purchase, so it shows best in those who made only one.
    const single = answering.filter((shopper) => likes.starts[shopper + 1] - likes.starts[shopper] === 1);
    const filled = (single.length >= LEAST_FILLED ? single : answering).slice(0, SAMPLE);
    const said = filled.map((shopper) => keyOf(cellOf(column, shopper)));
    if (filled.length < LEAST_FILLED || new Set(said).size < 2) return false;
    // All of the shopper's likes must match: among many, some product would by chance.
    const matches = (source: Column, shopper: number, cell: string) =>
      likesOfShopper(likes, shopper).every((product) => cellOf(source, product) === cell);
    return described.some(
      (source) => filled.filter((shopper, row) => matches(source, shopper, said[row])).length >= ALWAYS * filled.length,
    );
  };
  return new Set(shop.shopperAttributes.filter(isCopy));
}
