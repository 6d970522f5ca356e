import { join } from "node:path";
import { kilobytes } from "../../core/text.ts";
import { exportFinder } from "../usecases/exportFinder.ts";
import type { FinderRequest } from "../usecases/finder.ts";
import { tell, warnIfStale } from "./terminal.ts";

export function run(request: FinderRequest & { out: string }): void {
  const exported = exportFinder(request, request.out);
  warnIfStale(exported);
  for (const { name, gzipped } of exported.files)
    tell(`Wrote ${join(request.out, name)} (${kilobytes(gzipped)} gzipped).`);
}
