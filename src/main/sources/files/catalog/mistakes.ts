import type { Variant } from "../../../../core/shop/product.ts";
import { isSizeOption } from "../../../../core/shop/roles.ts";
import { cellsFor, columnFor, type Sheet } from "../mapping/sheet.ts";
import { rowError } from "../table.ts";
import type { Family } from "./families.ts";

const MONTH = "(jan|feb|fév|m[aä]r|mrz|a[pbv]r|ma[yi]|jun|jul|aug|ago|sep|o[ck]t|nov|d[eéi][cz]|ene)r?";
/** As a spreadsheet writes "1-2" or "3/4" once it has taken it for a day. */
const DATE = new RegExp(
  String.raw`^(\d\d?[-. ]+${MONTH}|${MONTH}[-. ]+\d\d|\d\d?[./]\d\d?[./](19|20)\d\d|\d{4}-\d\d-\d\d.*)$`,
  "i",
);

/** There is no telling whether "2-Jan" was 1-2, 2-1 or 1/2. */
export function checkSizes(sheet: Sheet, family: Family, variants: Variant[]): void {
  variants.forEach(({ options }, place) => {
    const dated = Object.entries(options).find(([name, value]) => DATE.test(value) && isSizeOption(name));
    if (dated)
      throw rowError(
        sheet,
        family.variants[place],
        `the size "${dated[1]}" is a date. A spreadsheet does that to sizes such as 1-2. Use the file as it was exported, or format the column as text and type the sizes again.`,
      );
  });
}

/** In a hand-made sheet, two rows that nothing tells apart, yet which differ, are two products under one code. */
export function checkRepeats(sheet: Sheet, family: Family, variants: Variant[]): void {
  const sku = cellsFor(sheet, "sku");
  const firstRows = new Map<string, number>();
  family.variants.forEach((row, place) => {
    const key = `${variants[place].id}\n${sku(row)}`;
    const first = firstRows.get(key) ?? row;
    firstRows.set(key, first);
    if (sheet.columns.every(({ codes }) => codes[row] === codes[first])) return;
    const code = sku(row) ? `${columnFor(sheet, "sku")?.name} "${sku(row)}"` : `"${family.id}"`;
    throw rowError(
      sheet,
      row,
      `${code} is also on row ${sheet.rowNumbers[first]}, with other values. Keep one of them.`,
    );
  });
}
