import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Papa from "papaparse";
import { onTestFinished } from "vitest";

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "asktree-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** Rows become CSV; text and bytes stay as they are. */
export function bytesOf(content) {
  return Buffer.from(Array.isArray(content) ? Papa.unparse(content) : content);
}

/** Writes each table as NAME.csv, and gives the paths by name. */
export function writeTables(folder, tables) {
  return Object.fromEntries(
    Object.entries(tables).map(([name, content]) => {
      writeFileSync(join(folder, `${name}.csv`), bytesOf(content));
      return [name, join(folder, `${name}.csv`)];
    }),
  );
}
