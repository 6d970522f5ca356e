import Papa from "papaparse";
import { indexOfMax } from "../../../../core/lib/numbers.ts";
import { keyOf } from "../../../../core/lib/text.ts";
import { isKnownHeader } from "../mapping/guesses.ts";
import { withLineFeeds } from "./csvRows.ts";

const DELIMITERS = [",", ";", "\t", "|"];
const ID_KEYS = new Set(["product id", "shopper id", "order id"]);
/** How far down the header may be, below titles and notes. */
export const HEAD_ROWS = 50;
const HEAD_LENGTH = 100_000;

/** The delimiter is the one that gives the most familiar header or, failing that, the most rows as wide as the header. */
export function findHeader(text: string): { delimiter: string; headerRow: number; cells: string[] } {
  const head = withLineFeeds(text.slice(0, HEAD_LENGTH));
  const readings = DELIMITERS.map((delimiter) => {
    const rows = Papa.parse<string[]>(head, { delimiter, newline: "\n", preview: HEAD_ROWS }).data;
    const index = headerIndex(rows);
    const cells = rows[index] ?? [];
    const alike = filled(cells) > 1 ? rows.filter(({ length }) => length === cells.length).length : 0;
    return { delimiter, headerRow: index + 1, cells, merit: familiar(cells) * (HEAD_ROWS + 1) + alike };
  });
  return readings[indexOfMax(readings.map(({ merit }) => merit))];
}

/** The number of a row that names columns, if it is too far down to be `taken` and no row in reach is as wide. */
export function lateHeaderRow(text: string, taken: string[]): number | undefined {
  if (familiar(taken) > 1) return undefined;
  const head = withLineFeeds(text.slice(0, HEAD_LENGTH));
  const readings = DELIMITERS.map((delimiter) => {
    const rows = Papa.parse<string[]>(head, { delimiter, newline: "\n" }).data;
    const widest = Math.max(...rows.slice(0, HEAD_ROWS).map(filled));
    return rows.findIndex((cells) => filled(cells) > widest && familiar(cells) > Math.max(1, filled(cells) / 2)) + 1;
  });
  return readings.find((row) => row > 0);
}

/** A title or a note fills few cells, and names no columns. */
export function headerIndex(rows: string[][]): number {
  const widest = Math.max(...rows.map(filled));
  const isWide = (cells: string[]) => filled(cells) > widest / 2;
  const tests = [
    (cells: string[]) => cells.some((cell) => ID_KEYS.has(keyOf(cell))),
    (cells: string[]) => isWide(cells) && familiar(cells) > 1,
    isWide,
  ];
  return tests.map((test) => rows.findIndex(test)).find((index) => index >= 0) ?? 0;
}

function filled(cells: string[]): number {
  return cells.filter((cell) => cell.trim() !== "").length;
}

function familiar(cells: string[]): number {
  return cells.filter(isKnownHeader).length;
}
