import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { InputError } from "../../core/inputError.ts";
import { MARK } from "./bundleFiles.ts";

/** Writes all the files aside before it moves any into place, and replaces only files that an export wrote. */
export function writeBundle(folder: string, files: Record<string, string>): { name: string; gzipped: number }[] {
  if (existsSync(folder) && !statSync(folder).isDirectory())
    throw new InputError(`${folder} is a file. Name a folder to export into.`);
  for (const name of Object.keys(files)) {
    const path = join(folder, name);
    if (existsSync(path) && !(statSync(path).isFile() && readFileSync(path).subarray(0, 200).includes(MARK))) {
      throw new InputError(
        `${path} was not written by Asktree, and exporting would replace it. Choose another folder.`,
      );
    }
  }
  mkdirSync(folder, { recursive: true });
  const aside = mkdtempSync(join(folder, ".asktree-"));
  try {
    for (const [name, text] of Object.entries(files)) writeFileSync(join(aside, name), text);
    for (const name of Object.keys(files)) renameSync(join(aside, name), join(folder, name));
  } finally {
    rmSync(aside, { recursive: true });
  }
  return Object.entries(files).map(([name, text]) => ({ name, gzipped: gzipSync(text).length }));
}
