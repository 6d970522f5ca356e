import type { Progress } from "../../../core/lib/progress.ts";
import { keyOf } from "../../../core/lib/text.ts";
import { withPlainNumbers } from "./reading/numberSpelling.ts";
import { openRows } from "./reading/openRows.ts";
import type { SourceFile } from "./sourceFile.ts";
import { checkDistinctNames, type Table } from "./table.ts";

const NEVER_NUMBERS = /^((product|shopper|order) id|name|text|date)$/;

/** A whole CSV file under its own headers. */
export function readTable(file: SourceFile, progress: Progress): Table {
  const table = openRows(file).read(progress);
  checkDistinctNames(table.file, table.columns);
  return withPlainNumbers(table, ({ name }) => (NEVER_NUMBERS.test(keyOf(name)) ? "no" : "maybe"));
}
