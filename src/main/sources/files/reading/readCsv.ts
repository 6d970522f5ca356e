import { InputError } from "../../../../core/lib/inputError.ts";
import { ROW_LIMIT } from "../limits.ts";
import { type SourceFile, textOf } from "../sourceFile.ts";
import { eachCsvRow } from "./csvRows.ts";
import { findHeader } from "./findHeader.ts";
import type { Grid } from "./grid.ts";

const FAULTS = {
  quote: "a quotation mark opens a cell but does not close it. Close it, or double it.",
  length: `it is over ${ROW_LIMIT}. Shorten its longest cell, or close the quotation mark that it leaves open.`,
};

/** Finds the header. The rows are parsed each time that they are asked for. */
export function readCsv({ name: file, bytes }: SourceFile): Grid {
  const text = textOf(bytes);
  if (!/[^\s,;]/.test(text)) throw new InputError(`${file} is empty.`);
  if (text.slice(0, 2000).includes("\0")) throw noTable(file, "it holds NUL bytes");
  const { delimiter, headerRow, cells: header } = findHeader(text);
  return {
    header,
    delimiter,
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

export function noTable(file: string, fault: string): InputError {
  return new InputError(`${file} is not a table that Asktree can read: ${fault}. Save it as CSV (UTF-8) or xlsx.`);
}
