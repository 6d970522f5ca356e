import { isUtf8 } from "node:buffer";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import Papa from "papaparse";
import { columnWriter } from "../../core/catalog/column.ts";
import { InputError } from "../../core/inputError.ts";
import type { Progress } from "../../core/progress.ts";
import { keyOf } from "../../core/text.ts";
import type { SourceFile } from "./sourceFile.ts";
import type { Table } from "./table.ts";

const DELIMITERS = [",", ";", "\t", "|"];
const ID_KEYS = new Set(["product id", "shopper id", "order id"]);
/** How far down the header may be, below titles and notes. */
const HEAD_ROWS = 50;
const HEAD_LENGTH = 100_000;
const MAX_COLUMNS = 1000;
const MAX_ROWS = 10_000_000;
const MAX_CELLS = 100_000_000;

export function readCsv({ name: file, bytes }: SourceFile, progress: Progress): Table {
  const text = legacyHookDecode(bytes, isUtf8(bytes) ? "utf-8" : "windows-1252").replaceAll(/\r+\n?/g, "\n");
  const { delimiter, headerRow, header } = findHeader(file, text);
  const writers = header.map((name) => (name ? columnWriter(name) : undefined));
  const rowNumbers: number[] = [];
  let rowNumber = 0;

  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    // The fast mode splits the whole text before the first row, so nothing could stop it early.
    fastMode: false,
    step: ({ data, errors, meta }) => {
      if (++rowNumber <= headerRow) return;
      if (rowNumber % 4096 === 0) progress(`Reading ${file}`, meta.cursor / text.length);
      const fail = (problem: string) => new InputError(`${file}, row ${rowNumber}: ${problem}`);
      if (errors.length > 0) throw fail("a quotation mark opens a cell but does not close it. Close it, or double it.");
      const cells = data.map((cell) => cell.trim());
      if (cells.every((cell) => cell === "") || header.every((name, index) => name === cells[index])) return;
      if (cells.some((cell, index) => cell !== "" && index >= header.length)) {
        throw fail(`there are more cells than column names. Put quotes around any text that holds "${delimiter}".`);
      }
      if (rowNumbers.push(rowNumber) > Math.min(MAX_ROWS, MAX_CELLS / header.length)) {
        throw fail(`the limit is ${MAX_ROWS / 1e6} million rows and ${MAX_CELLS / 1e6} million cells.`);
      }
      for (let index = 0; index < writers.length; index++) writers[index]?.push(cells[index] ?? "");
    },
  });
  return { file, delimiter, rowNumbers, columns: writers.flatMap((writer) => writer?.finish() ?? []) };
}

/** The header is the first row with an id column, and the delimiter is the one under which it has one. */
function findHeader(file: string, text: string): { delimiter: string; headerRow: number; header: string[] } {
  if (text.trim() === "") throw new InputError(`${file} is empty.`);
  for (const delimiter of DELIMITERS) {
    const rows = Papa.parse<string[]>(text.slice(0, HEAD_LENGTH), {
      delimiter,
      newline: "\n",
      preview: HEAD_ROWS,
    }).data;
    const index = rows.findIndex((cells) => cells.some((cell) => ID_KEYS.has(keyOf(cell))));
    if (index >= 0) return { delimiter, headerRow: index + 1, header: checked(file, rows[index]) };
  }
  if (text.includes("\0"))
    throw new InputError(`${file} is not a CSV file. In a spreadsheet, use Save As and choose CSV.`);
  throw new InputError(`${file} has no header row with a product_id, shopper_id or order_id column.`);
}

function checked(file: string, cells: string[]): string[] {
  if (cells.length > MAX_COLUMNS) throw new InputError(`${file} is over the limit of ${MAX_COLUMNS} columns.`);
  const header = cells.map((cell) => cell.replaceAll(/\s+/g, " ").trim().normalize());
  const keys = header.map(keyOf);
  const twice = header.find((name, index) => name && keys.indexOf(keys[index]) < index);
  if (twice) throw new InputError(`${file} has two columns named ${twice}. Rename or delete one.`);
  return header;
}
