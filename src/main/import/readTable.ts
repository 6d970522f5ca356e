import type { Progress } from "../../core/progress.ts";
import { withPlainNumbers } from "./numberSpelling.ts";
import { readCsv } from "./readCsv.ts";
import type { SourceFile } from "./sourceFile.ts";
import type { Table } from "./table.ts";

/** The one way in for every file. */
export function readTable(file: SourceFile, progress: Progress): Table {
  return withPlainNumbers(readCsv(file, progress));
}
