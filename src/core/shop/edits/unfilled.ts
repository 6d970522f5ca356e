import { having } from "../findRows.ts";
import type { Product } from "../product.ts";
import type { EditedAttribute } from "./applyEdits.ts";

/** The rows of listed products with no value, less those where she has said that the attribute does not apply. */
export function unfilled({ attribute, edit }: EditedAttribute, products: (Product & { row: number })[]): Int32Array {
  const settled = new Set(edit.cells.map(({ id }) => id));
  const open = products.filter(({ id, status }) => status !== "gone" && !settled.has(id));
  return having(
    Int32Array.from(open, ({ row }) => row),
    attribute,
    "",
  );
}
