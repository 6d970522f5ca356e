import { zipSync } from "fflate";
import readSheets from "read-excel-file/node";
import { InputError } from "../../../../core/lib/inputError.ts";
import { sum } from "../../../../core/lib/numbers.ts";
import { checkBytes, checkSize, MAX_MEGABYTES } from "../limits.ts";
import { type SourceFile, textOf } from "../sourceFile.ts";
import { withLineFeeds } from "./csvRows.ts";
import { HEAD_ROWS, headerIndex } from "./findHeader.ts";
import type { Grid } from "./grid.ts";

type Parts = Record<string, Uint8Array>;

const CELL_OR_SPAN = /\b(?:r|ref)\s*=\s*["'](?:\w+:)?([A-Z]*)(\d+)["']/g;

export async function readWorkbook(file: SourceFile, parts: Parts): Promise<SourceFile> {
  checkExtent(file.name, parts);
  // Packed again from the parts whose size was checked.
  const sheets = await readSheets(Buffer.from(zipSync(parts, { level: 0 })), { parseNumber: asShown }).catch(() => {
    throw new InputError(`${file.name} is not a workbook that Asktree can read. Save it again, as xlsx or CSV.`);
  });
  const filled = sheets.filter(({ data }) => data.length > 0).toSorted((a, b) => b.data.length - a.data.length);
  if (filled.length === 0) throw new InputError(`${file.name} is empty.`);
  // A workbook holds a text once, however many cells have it.
  const lengthOf = (row: unknown[]) => sum(row.map((cell) => (typeof cell === "string" ? cell.length : 0)));
  checkBytes(`${file.name}, unpacked,`, sum(filled.map(({ data }) => sum(data.map(lengthOf)))), MAX_MEGABYTES);
  return { ...file, grids: filled.map(({ sheet, data }) => gridOf(sheet, data)) };
}

function gridOf(tab: string, rows: unknown[][]): Grid {
  const headerAt = headerIndex(rows.slice(0, HEAD_ROWS).map(asTexts));
  return {
    tab,
    header: asTexts(rows[headerAt]),
    delimiter: ",",
    eachRow(take) {
      for (let row = headerAt + 1; row < rows.length; row++)
        if (!take({ cells: asTexts(rows[row]), number: row + 1, done: row / rows.length })) return;
    },
  };
}

function asTexts(cells: unknown[]): string[] {
  return cells.map((cell) => {
    if (cell instanceof Date) return cell.toJSON() ?? "";
    return typeof cell === "string" ? withLineFeeds(cell) : cell === null ? "" : JSON.stringify(cell);
  });
}

/** The reader fills in every cell up to the farthest, so one far-off cell in a tiny file could take all memory. */
function checkExtent(file: string, parts: Parts): void {
  let [allRows, widest] = [0, 0];
  for (const text of Object.values(parts).values().map(textOf)) {
    if (!text.includes("sheetData")) continue;
    let rows = 0;
    for (const [, letters, digits] of text.matchAll(CELL_OR_SPAN)) {
      rows = Math.max(rows, Number(digits));
      widest = Math.max(
        widest,
        Buffer.from(letters).reduce((column, letter) => 26 * column + letter - 64, 0),
      );
    }
    allRows += rows;
  }
  checkSize(file, allRows, widest);
}

/** Whole numbers may be ids, and stay as written. Others lose the noise past a spreadsheet's 15 digits. */
function asShown(number: string): string {
  return /^\d+$/.test(number) ? number : String(Number(Number(number).toPrecision(15)));
}
