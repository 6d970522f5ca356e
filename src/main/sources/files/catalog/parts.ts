import { isDeepStrictEqual } from "node:util";
import { cellOf, columnOf } from "../../../../core/shop/column.ts";
import { InputError } from "../../../../core/lib/inputError.ts";
import { columnFor, type Sheet } from "../mapping/sheet.ts";
import { checkSize } from "../limits.ts";

/** Shopify sends a large catalog as several files, with the same columns and no product in common. */
export function joinedParts(first: Sheet, second: Sheet): Sheet {
  const parts = [first, second];
  const [ids, others] = parts.map((part) => new Set(columnFor(part, "product_id")?.values.slice(1)));
  if (ids.size === 0 || !ids.isDisjointFrom(others) || !isDeepStrictEqual(first.layout.columns, second.layout.columns))
    throw new InputError(
      `${first.file} and ${second.file} both list products. The catalog must be one file, or parts with the same columns and no product in common.`,
    );
  const [file, rowNumbers] = [`${first.file} + ${second.file}`, first.rowNumbers.concat(second.rowNumbers)];
  checkSize(file, rowNumbers.length, first.columns.length);
  const cellsAt = (place: number) =>
    parts.flatMap((part) => part.rowNumbers.map((_, row) => cellOf(part.columns[place], row)));
  return {
    ...first,
    file,
    rowNumbers,
    footers: first.footers.concat(second.footers),
    columns: first.columns.map(({ name }, place) => columnOf(name, cellsAt(place))),
  };
}
