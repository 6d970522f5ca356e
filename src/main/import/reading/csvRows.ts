import Papa from "papaparse";
import { MAX_ROW_LENGTH } from "../limits.ts";

/** A row's `fault` is a quotation mark that is never closed, or its length. `done` is the share of the text passed. */
export type CsvRow = { cells: string[]; done: number; fault?: "quote" | "length" };

/** Most rows are short, and so is the look at a file's head. */
const STRETCH = 250_000;

export function withLineFeeds(text: string): string {
  return text.replaceAll(/\r+\n?/g, "\n");
}

/** Parses a stretch at a time, since a row has become cells before anything can see that it is too long. */
export function* csvRows(text: string, delimiter: string): Generator<CsvRow> {
  let [end, unfinished] = [0, ""];
  while (end < text.length) {
    const start = end;
    end += Math.max(STRETCH, Math.min(unfinished.length, MAX_ROW_LENGTH + 1 - unfinished.length));
    while (text[end - 1] === "\r") end++;
    // The parser would drop a byte order mark without counting it.
    const stretch = (unfinished + withLineFeeds(text.slice(start, end))).replace(/^\uFEFF+/, "");
    const rows: CsvRow[] = [];
    const done = Math.min(1, end / text.length);
    let taken = 0;
    Papa.parse<string[]>(stretch, {
      delimiter,
      newline: "\n",
      fastMode: false,
      step: ({ data: cells, errors, meta: { cursor } }) => {
        if (done < 1 && cursor >= stretch.length) return;
        rows.push({ cells, done, fault: errors.length > 0 ? "quote" : undefined });
        taken = cursor;
      },
    });
    yield* rows;
    unfinished = stretch.slice(taken);
    if (unfinished.length > MAX_ROW_LENGTH) {
      yield { cells: [], done, fault: "length" };
      return;
    }
  }
}
