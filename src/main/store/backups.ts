import { readdirSync, rmSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { InputError } from "../../core/lib/inputError.ts";
import { errorMessage } from "../lib/errorMessage.ts";
import { clearAbandoned } from "../lib/tempDir.ts";

const ENDING = /^\.format-\d+(-\d+)?\.bak$/;

/** Where an upgrade keeps the project as it was. `number` tells apart several copies of one format. */
export function backupPath(path: string, format: number, number: number): string {
  return resolve(`${path}.format-${format}${number > 1 ? `-${number}` : ""}.bak`);
}

/** The copies that upgrades have left beside the project. */
export function backupsOf(path: string): string[] {
  const [folder, name] = [dirname(path), basename(path)];
  return readdirSync(folder)
    .filter((file) => file.startsWith(name) && ENDING.test(file.slice(name.length)))
    .toSorted()
    .map((file) => resolve(folder, file));
}

/** A backup is in a format that this version does not write, so a person can only be erased from it with the rest. */
export function deleteBackups(path: string): void {
  clearAbandoned(dirname(path));
  for (const backup of backupsOf(path)) {
    try {
      for (const ending of ["-wal", "-shm", ""]) rmSync(backup + ending, { force: true });
    } catch (error) {
      throw new InputError(`The shopper is deleted, but stays in ${backup}. Delete that file: ${errorMessage(error)}.`);
    }
  }
}
