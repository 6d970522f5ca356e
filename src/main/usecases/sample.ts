import { existsSync } from "node:fs";
import Papa from "papaparse";
import { type Progress, stage } from "../../core/lib/progress.ts";
import { BIKE_TYPES } from "../../core/sample/bikeRanges.ts";
import { sampleShop } from "../../core/sample/sampleShop.ts";
import { importFiles } from "./importFiles.ts";
import { summarise } from "./summary.ts";
import { train } from "./train.ts";

/** The sample shop as the CSV files that a real one would bring, which include no survey. */
function sampleFiles(): { name: string; bytes: Uint8Array }[] {
  const { products, orders, reviews } = sampleShop();
  return Object.entries({ products, orders, reviews }).map(([role, rows]) => ({
    name: `${role}.csv`,
    bytes: Buffer.from(Papa.unparse(rows)),
  }));
}

/** Makes and trains the sample project, unless it is there already. */
export async function prepareSample({ path }: { path: string }, progress: Progress): Promise<void> {
  if (!existsSync(path)) importFiles({ path, files: sampleFiles(), madeUp: true }, stage(progress, 0, 0.5));
  if (summarise(path).finders.length > 0) return;
  const covers = { attribute: "type", values: Object.values(BIKE_TYPES) };
  await train({ path, finder: "Find your bike", covers }, stage(progress, 0.5, 1));
}
