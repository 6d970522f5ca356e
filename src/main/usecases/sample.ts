import { existsSync } from "node:fs";
import Papa from "papaparse";
import { type Progress, stage } from "../../core/lib/progress.ts";
import { sampleShop } from "../../core/sample/sampleShop.ts";
import { importFiles } from "./importFiles.ts";
import { summarise } from "./summary.ts";
import { train } from "./train.ts";

/** The sample shop as the CSV files that a real one would bring. */
function sampleFiles(): { name: string; bytes: Uint8Array }[] {
  return Object.entries(sampleShop()).map(([role, rows]) => ({
    name: `${role}.csv`,
    bytes: Buffer.from(Papa.unparse(rows)),
  }));
}

/** Makes and trains the sample project, unless it is there already. */
export async function prepareSample({ path }: { path: string }, progress: Progress): Promise<void> {
  if (!existsSync(path)) importFiles({ path, files: sampleFiles(), madeUp: true }, stage(progress, 0, 0.5));
  if (summarise(path).finders.length === 0) await train({ path, finder: "Find your bike" }, stage(progress, 0.5, 1));
}
