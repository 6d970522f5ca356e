import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../core/lib/inputError.ts";
import { withTempDir } from "../lib/tempDir.ts";
import { isOutOfRoom } from "../store/faults.ts";
import { isWritable } from "../store/projectFile.ts";
import type { Files } from "./mark.ts";
import { checkFolder, foldersOf, leftoversIn } from "./ownership.ts";

/** `leftovers` matches the paths that an earlier export of the same finder may have written and this one has not. */
export type ExportFiles = { files: Files; leftovers?: (folder: string) => RegExp; warnings?: string[] };

/**
 * Replaces the last export, and names the files that differ from it and those removed. All go to a temporary folder
 * first, so a full disk changes nothing. They are then renamed into place, and back if one fails. Renaming is atomic
 * only for one file, so their order makes a killed export turn from old to new when the data file is renamed.
 */
export function writeExport(
  folder: string,
  { files, leftovers }: ExportFiles,
): { changed: string[]; removed: string[] } {
  const names = Object.keys(files);
  checkFolder(folder, names);
  try {
    mkdirSync(folder, { recursive: true });
    return withTempDir(folder, "export", (tempDir) => {
      const moves = names.flatMap((name, index) => {
        const [path, content] = [join(folder, name), Buffer.from(files[name])];
        const before = existsSync(path) ? readFileSync(path) : undefined;
        if (before?.equals(content)) return [];
        const stage = (kind: string, bytes: Buffer) => {
          writeFileSync(join(tempDir, kind + index), bytes, { flush: true });
          return join(tempDir, kind + index);
        };
        return [{ name, path, next: stage("next", content), last: before && stage("last", before) }];
      });
      for (const inner of foldersOf(names)) mkdirSync(join(folder, inner), { recursive: true });
      const stale = leftovers ? leftoversIn(folder, names, leftovers(folder)) : [];
      moveAll(moves);
      return { changed: moves.map(({ name }) => name), removed: stale.filter((name) => discard(join(folder, name))) };
    });
  } catch (error) {
    if (isOutOfRoom(error)) throw new InputError(`The disk that holds ${folder} is full. Nothing there has changed.`);
    throw isWritable(folder) || !existsSync(folder)
      ? error
      : new InputError(`${folder} is read-only. Choose another folder.`);
  }
}

function moveAll(moves: { path: string; next: string; last?: string }[]): void {
  let moved = 0;
  try {
    for (; moved < moves.length; moved++) renameSync(moves[moved].next, moves[moved].path);
  } catch (error) {
    for (const { path, last } of moves.slice(0, moved).toReversed()) {
      if (last) renameSync(last, path);
      else rmSync(path);
    }
    throw error;
  }
}

function discard(path: string): boolean {
  try {
    rmSync(path);
    return true;
  } catch {
    // The export is whole without this, and the next one tries again.
    return false;
  }
}
