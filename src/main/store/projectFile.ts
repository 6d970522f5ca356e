import { accessSync, constants, linkSync, realpathSync, renameSync, rmSync, statSync } from "node:fs";
import { dirname } from "node:path";

// Nothing here opens a project's file: closing it again would drop every lock that SQLite holds on it in this process.

export function holdsAnything(path: string): boolean {
  return Boolean(statSync(path, { throwIfNoEntry: false })?.size);
}

/** SQLite's log, which holds the latest changes until they are folded into the file; or its index. */
export function logOf(path: string, ending: "-wal" | "-shm" = "-wal"): string {
  return realpathSync(path) + ending;
}

/** Differs after every saved change, whoever made it. */
export function stampOf(path: string): string {
  const { ino, size, mtimeNs } = statSync(path, { bigint: true });
  return `${ino} ${size} ${mtimeNs}`;
}

/** The part that may not be written. Saving needs both, since the log is a file beside the project. */
export function readOnlyPart(path: string): "file" | "folder" | undefined {
  const real = realpathSync(path);
  return !isWritable(real) ? "file" : !isWritable(dirname(real)) ? "folder" : undefined;
}

export function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** SQLite would lay the log of a deleted project over a new one of the same name. */
export function removeOrphanedLogs(path: string): void {
  for (const ending of ["-wal", "-shm", "-journal"]) if (!holdsAnything(path)) rmSync(path + ending, { force: true });
}

/** Gives a finished file its name in one step. False if something else has taken the name. */
export function putInPlace(finished: string, path: string): boolean {
  try {
    // Unlike renaming, this never replaces a file.
    linkSync(finished, path);
  } catch {
    if (holdsAnything(path)) return false;
    // An empty file holds the name, or the disk has no links, as on a memory stick.
    renameSync(finished, path);
  }
  return true;
}
