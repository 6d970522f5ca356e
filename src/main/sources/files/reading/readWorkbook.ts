import { zipSync } from "fflate";
import Papa from "papaparse";
import readSheets from "read-excel-file/node";
import { InputError } from "../../../../core/lib/inputError.ts";
import { sum } from "../../../../core/lib/numbers.ts";
import { checkBytes, checkSize, MAX_MEGABYTES } from "../limits.ts";
import { type SourceFile, textOf } from "../sourceFile.ts";

type Parts = Record<string, Uint8Array>;

const CELL_OR_SPAN = /\b(?:r|ref)\s*=\s*["'](?:\w+:)?([A-Z]*)(\d+)["']/g;

/** The sheet with the most rows, as CSV. */
export async function readWorkbook(file: SourceFile, parts: Parts): Promise<SourceFile> {
  checkExtent(file.name, parts);
  // Packed again from the parts whose size was checked.
  const sheets = await readSheets(Buffer.from(zipSync(parts, { level: 0 })), { parseNumber: asShown }).catch(() => {
    throw new InputError(`${file.name} is not a workbook that Asktree can read. Save it again, as xlsx or CSV.`);
  });
  const [largest, ...others] = sheets
    .filter(({ data }) => data.length > 0)
    .toSorted((a, b) => b.data.length - a.data.length);
  if (!largest) throw new InputError(`${file.name} is empty.`);
  // A workbook holds a text once, however many cells have it.
  const length = sum(largest.data.map((row) => sum(row.map((cell) => (typeof cell === "string" ? cell.length : 0)))));
  checkBytes(`${file.name}, unpacked,`, length, MAX_MEGABYTES);
  const left = others.map(({ sheet }) => sheet).join(", ");
  return {
    ...file,
    bytes: Buffer.from(Papa.unparse(largest.data)),
    notes: left
      ? [
          `Only the longest sheet, ${largest.sheet}, was read. Save any other that you need as a file of its own: ${left}.`,
        ]
      : [],
  };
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
