import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Papa from "papaparse";

/** A folder that lasts as long as the process. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "asktree-bench-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  return folder;
}

/** Writes each table as NAME.csv, and gives their paths. */
export function saveTables(folder: string, tables: Record<string, Record<string, string>[]>): string[] {
  return Object.entries(tables).map(([name, rows]) => {
    const path = join(folder, `${name}.csv`);
    writeFileSync(path, Papa.unparse(rows));
    return path;
  });
}
