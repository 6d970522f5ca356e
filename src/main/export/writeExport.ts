import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { InputError } from "../../core/inputError.ts";
import type { Files } from "./mark.ts";
import { checkFolder, foldersOf, leftoversIn } from "./ownership.ts";

/** `leftovers` matches the paths that an earlier export of the same finder may have written and this one has not. */
export type Delivery = { files: Files; leftovers?: RegExp };

const ASIDE = /^\.asktree-export-(\d+)-\w{6}$/;

/**
 * Replaces the last export, and gives the names of the files that differ from it. All are written aside first, so a full
 * disk changes nothing. They are then renamed into place, and back if one fails. No file system renames several files
 * at once, so their order makes the data file's the one step at which a killed export turns from old to new.
 */
export function writeExport(folder: string, { files, leftovers }: Delivery): string[] {
  const names = Object.keys(files);
  checkFolder(folder, names);
  mkdirSync(folder, { recursive: true });
  clearAbandoned(folder);

  const aside = mkdtempSync(join(folder, `.asktree-export-${process.pid}-`));
  try {
    const moves = names.flatMap((name, index) => {
      const [path, content] = [join(folder, name), Buffer.from(files[name])];
      const before = existsSync(path) ? readFileSync(path) : undefined;
      if (before?.equals(content)) return [];
      const setAside = (kind: string, bytes: Buffer) => {
        writeFileSync(join(aside, kind + index), bytes, { flush: true });
        return join(aside, kind + index);
      };
      return [{ name, path, next: setAside("next", content), last: before && setAside("last", before) }];
    });
    for (const inner of foldersOf(names)) mkdirSync(join(folder, inner), { recursive: true });
    const stale = leftovers ? leftoversIn(folder, names, leftovers) : [];
    moveAll(moves);
    for (const name of stale) discard(join(folder, name));
    return moves.map(({ name }) => name);
  } catch (error) {
    const full = error instanceof Error && "code" in error && error.code === "ENOSPC";
    throw full ? new InputError(`The disk that holds ${folder} is full. Nothing there has changed.`) : error;
  } finally {
    rmSync(aside, { recursive: true, force: true });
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

function discard(path: string): void {
  try {
    rmSync(path);
  } catch {
    // The export is whole without this, and the next one tries again.
  }
}

/** Removes what killed exports had set aside. */
function clearAbandoned(folder: string): void {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const owner = ASIDE.exec(entry.name)?.[1];
    if (owner && entry.isDirectory() && !isRunning(Number(owner)))
      rmSync(join(folder, entry.name), { recursive: true });
  }
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks.
    return pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}
