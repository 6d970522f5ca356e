import Papa from "papaparse";
import { MAX_ROW_LENGTH } from "../limits.ts";

/** A row's `fault` is a quotation mark that is never closed, or its length. `done` is the share of the text passed. */
export type CsvRow = { cells: string[]; done: number; fault?: "quote" | "length" };

/** Most rows are short, and so is the look at a file's head. */
const STRETCH = 250_000;

export function withLineFeeds(text: string): string {
  return text.replaceAll(/\r+\n?/g, "\n");
}

/**
 * Gives each row to `take`, until that returns false. It parses a stretch at a time, since a row has become cells before
 * anything can see that it is too long. No row is kept: holding even a stretch of them doubles an import's memory.
 */
export function eachCsvRow(text: string, delimiter: string, take: (row: CsvRow) => boolean): void {
  let wanted = true;
  // Cells keep their stretch alive, so where it can be a slice of the text rather than a copy, it is.
  const plain = !text.includes("\r");
  let [end, unfinished] = [0, ""];
  while (end < text.length) {
    const start = end;
    end += Math.max(STRETCH, Math.min(unfinished.length, MAX_ROW_LENGTH + 1 - unfinished.length));
    while (text[end - 1] === "\r") end++;
    const joined = plain
      ? text.slice(start - unfinished.length, end)
      : unfinished + withLineFeeds(text.slice(start, end));
    // The parser would drop a byte order mark without counting it.
    const stretch = joined.replace(/^\uFEFF+/, "");
    const done = Math.min(1, end / text.length);
    let taken = 0;
    Papa.parse<string[]>(stretch, {
      delimiter,
      newline: "\n",
      fastMode: false,
      step: ({ data: cells, errors, meta: { cursor } }, parser) => {
        if (done < 1 && cursor >= stretch.length) return;
        wanted = take({ cells, done, fault: errors.length > 0 ? "quote" : undefined });
        if (!wanted) parser.abort();
        taken = cursor;
      },
    });
    if (!wanted) return;
    unfinished = stretch.slice(taken);
    if (unfinished.length > MAX_ROW_LENGTH) {
      take({ cells: [], done, fault: "length" });
      return;
    }
  }
}
