import { range } from "../lib/numbers.ts";
import { byText, keyOf } from "../lib/text.ts";
import { type Attribute, itemsIn } from "./attribute.ts";
import { isUnknown, readAmount, readNumber } from "./cells.ts";
import type { Product } from "./product.ts";
import type { EditedAttribute } from "./edits/applyEdits.ts";
import { sortedByKey } from "../lib/sorting.ts";

// Each step judges a distinct value once, and then only compares codes: a million rows hold few values.

/** The rows that have the value or, given "", that have none. */
export function having(rows: Int32Array, { values, codes, type }: Attribute, value: string): Int32Array {
  const holds = values.map((cell) =>
    value ? itemsIn(cell, type).some((item) => keyOf(item) === keyOf(value)) : isGap(cell, type),
  );
  return rows.filter((row) => holds[codes[row] ?? 0]);
}

/** Gaps come last either way, and ties keep their order. */
export function sorted(rows: Int32Array, { values, codes, type }: Attribute, descending: boolean): Int32Array {
  const filled = range(values.length).filter((code) => !isGap(values[code], type));
  const amounts = values.map((cell) => (type === "number" ? (readNumber(cell) ?? 0) : 0));
  const texts = type === "number" ? [] : values.map(naturalKey);
  const compare = (a: number, b: number) => (type === "number" ? amounts[a] - amounts[b] : byText(texts[a], texts[b]));
  const places = new Int32Array(values.length).fill(filled.length);
  filled
    .toSorted((a, b) => (descending ? compare(b, a) : compare(a, b)))
    .forEach((code, place) => (places[code] = place));

  const keys = rows.map((row) => places[codes[row] ?? 0]);
  return sortedByKey(keys, filled.length + 1).order.map((index) => rows[index]);
}

function isGap(cell: string, type: Attribute["type"]): boolean {
  return type === "number" ? !readAmount(cell) : isUnknown(cell);
}

/** Puts "Size 9" before "Size 10", by writing each number's length before it. A collator is too slow for a million ids. */
function naturalKey(cell: string): string {
  return cell
    .toLowerCase()
    .replaceAll(/\d+/g, (digits) => `0${String.fromCodePoint(32 + Math.min(digits.length, 99))}${digits}`);
}

/** The rows of listed products with no value, less those where the attribute is marked as not applying. */
export function unfilled({ attribute, edit }: EditedAttribute, products: (Product & { row: number })[]): Int32Array {
  const filled = new Set(edit.cells.map(({ id }) => id));
  const open = products.filter(({ id, status }) => status !== "gone" && !filled.has(id));
  return having(
    Int32Array.from(open, ({ row }) => row),
    attribute,
    "",
  );
}
