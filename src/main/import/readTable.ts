import type { Progress } from "../../core/progress.ts";
import { keyOf } from "../../core/text.ts";
import { withPlainNumbers } from "./numberSpelling.ts";
import { openCsv } from "./readCsv.ts";
import type { SourceFile } from "./sourceFile.ts";
import { checkDistinctNames, type Table } from "./table.ts";

const NEVER_NUMBERS = /^((product|shopper|order) id|name|text|date)$/;

/** A whole CSV file under its own headers. */
export function readTable(file: SourceFile, progress: Progress): Table {
  const table = openCsv(file).read(progress);
  checkDistinctNames(table.file, table.columns);
  return withPlainNumbers(table, ({ name }) => !NEVER_NUMBERS.test(keyOf(name)));
}
