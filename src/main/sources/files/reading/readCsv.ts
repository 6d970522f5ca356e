import { InputError } from "../../../../core/lib/inputError.ts";
import { checkSize, isOverSize, ROW_LIMIT } from "../limits.ts";
import { type SourceFile, textOf } from "../sourceFile.ts";
import { eachCsvRow } from "./csvRows.ts";
import { findHeader, HEAD_ROWS, lateHeaderRow } from "./findHeader.ts";
import type { Grid } from "./grid.ts";

const FAULTS = {
  quote: "a quotation mark opens a cell but does not close it. Close it, or double it.",
  length: `it is over ${ROW_LIMIT}. Shorten its longest cell, or close the quotation mark that it leaves open.`,
};

/** A file is opened to see its columns and again to import it, and a second copy of its text would be a fifth of the memory. */
const texts = new WeakMap<Uint8Array, string>();

/** Finds the header. The rows are parsed each time that they are asked for. */
export function readCsv({ name: file, bytes }: SourceFile): Grid {
  const text = texts.get(bytes) ?? textOf(bytes);
  texts.set(bytes, text);
  if (!/[^\s,;]/.test(text)) throw new InputError(`${file} is empty.`);
  if (text.slice(0, 2000).includes("\0")) throw noTable(file, "it holds NUL bytes");
  const { delimiter, headerRow, cells: header } = findHeader(text);
  const late = lateHeaderRow(text, header);
  if (late)
    throw new InputError(
      `${file} has its header on row ${late}, but it must be within the first ${HEAD_ROWS} rows. Delete the rows above it.`,
    );
  // Before any cell is held, since too many would fill the memory first.
  if (isOverSize(linesIn(text), header.length)) checkSize(file, filledRows(text, delimiter) - headerRow, header.length);
  return {
    header,
    delimiter,
    isComposed: !/[\u0300-\uffff]/.test(text),
    eachRow(take) {
      let number = 0;
      eachCsvRow(text, delimiter, ({ cells, done, fault }) => {
        if (++number <= headerRow && fault !== "length") return true;
        if (fault) throw new InputError(`${file}, row ${number}: ${FAULTS[fault]}`);
        return take({ cells, number, done });
      });
    },
  };
}

function linesIn(text: string): number {
  let lines = 1;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) lines++;
  return lines;
}

/** Without parsing them. A line end within quotes ends no row. */
function filledRows(text: string, delimiter: string): number {
  let [rows, isQuoted, isFilled] = [0, false, false];
  for (let at = 0; at <= text.length; at++) {
    const sign = text[at] ?? "\n";
    if (sign === '"') isQuoted = !isQuoted;
    else if (sign === "\n" && !isQuoted) {
      if (isFilled) rows++;
      isFilled = false;
    } else isFilled ||= sign > " " && sign !== delimiter;
  }
  return rows;
}

export function noTable(file: string, fault: string): InputError {
  return new InputError(`${file} is not a table that Asktree can read: ${fault}. Save it as CSV (UTF-8) or xlsx.`);
}
