import { cellOf, columnWriter } from "../../../../core/shop/column.ts";
import { checkSize } from "../limits.ts";
import { withLineFeeds } from "./csvRows.ts";

/** `number` is the one that a spreadsheet shows, and `done` the share of the file passed. */
type GridRow = { cells: string[]; number: number; done: number };

/** A header and the rows below it, whatever kind of file holds them. */
export type Grid = {
  header: string[];
  /** A comma, unless the file is text with another. It hints at how numbers are written. */
  delimiter: string;
  /** No cell can hold an accent that is encoded after its letter. */
  isComposed?: boolean;
  /** Its name in a workbook. */
  tab?: string;
  /** Gives each row to `take`, until that returns false. */
  eachRow(take: (row: GridRow) => boolean): void;
};

/** Cells by the name of their column. */
export type NamedCells = Map<string, string>;

/** A column for each name, as they first come. The first record is row 1. */
export function gridOfRecords(file: string, records: Iterable<NamedCells>): Grid {
  const writers = new Map<string, ReturnType<typeof columnWriter>>();
  let count = 0;
  for (const record of records) {
    const fresh = [...record.keys()].filter((name) => !writers.has(name));
    checkSize(file, count + 1, writers.size + fresh.length);
    for (const name of fresh) {
      const writer = columnWriter(name);
      for (let row = 0; row < count; row++) writer.push("");
      writers.set(name, writer);
    }
    for (const [name, writer] of writers) writer.push(withLineFeeds(record.get(name) ?? ""));
    count++;
  }
  const columns = Array.from(writers.values(), (writer) => writer.finish());
  writers.clear();
  return {
    header: columns.map(({ name }) => name),
    delimiter: ",",
    eachRow(take) {
      for (let row = 0; row < count; row++)
        if (!take({ cells: columns.map((column) => cellOf(column, row)), number: row + 1, done: row / count })) return;
    },
  };
}
