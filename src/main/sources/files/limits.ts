import { InputError } from "../../../core/lib/inputError.ts";

export const MAX_MEGABYTES = 500;
/** For formats that are held in memory: a feed, a workbook's unpacked parts, JSON Lines. */
export const MAX_DOCUMENT_MEGABYTES = 200;
/** For JSON that is parsed at once: a page of a shop's products. */
export const MAX_PAGE_MEGABYTES = 50;
export const MAX_DEPTH = 20;
export const MAX_HEADER_LENGTH = 500;
/** In characters: of a row, a feed's item or a line of JSON, and so of any cell. No parser is given more at once. */
export const MAX_ROW_LENGTH = 5_000_000;
export const ROW_LIMIT = `the limit of ${MAX_ROW_LENGTH / 1e6} million characters`;
const MAX_COLUMNS = 1000;
const MAX_ROWS = 10_000_000;
const MAX_CELLS = 100_000_000;

export function isOverSize(rows: number, columns: number): boolean {
  return rows > MAX_ROWS || rows * columns > MAX_CELLS;
}

export function checkSize(file: string, rows: number, columns: number): void {
  if (columns > MAX_COLUMNS) throw new InputError(`${file} is over the limit of ${MAX_COLUMNS} columns.`);
  if (isOverSize(rows, columns))
    throw new InputError(
      `${file} is over the limit of ${MAX_ROWS / 1e6} million rows or ${MAX_CELLS / 1e6} million cells.`,
    );
}

export function checkBytes(what: string, bytes: number, megabytes: number): void {
  if (bytes > megabytes * 1e6) throw new InputError(`${what} is over the limit of ${megabytes} MB.`);
}
