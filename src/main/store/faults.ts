import Database from "better-sqlite3";
import { InputError } from "../../core/lib/inputError.ts";

/** Another process holds the project. Nothing was changed, so the same can be tried again. */
export class Busy extends InputError {
  readonly path: string;
  readonly writing: boolean;

  constructor(path: string, writing: boolean) {
    super(`${path} is busy with another task, such as an import, so nothing was changed. Try again when that is done.`);
    this.path = path;
    this.writing = writing;
  }
}

/** Stored data that Asktree cannot have written, which means a damaged file. */
export class Malformed extends Error {
  constructor(detail: string) {
    super(`The project is damaged: go back to a copy. (${detail})`);
  }
}

export const foreign = (path: string) => new InputError(`${path} is not an Asktree project.`);

export const newer = (path: string, format: number) =>
  new InputError(`${path} was saved by a newer Asktree (format ${format}). Update Asktree to open it.`);

export const damaged = (path: string) =>
  new InputError(`${path} is damaged or cut short. It was left as it is: go back to a copy, or copy it here again.`);

export const readOnly = (path: string, part: "file" | "folder") =>
  new InputError(
    part === "file"
      ? `${path} is read-only, so nothing was saved. Allow changes to it, or work on a copy.`
      : `${path} cannot be saved, because its folder is read-only. Use a folder that you may write to.`,
  );

/** How the system and SQLite say that there is no room. SQLite has no word of its own for a quota or a size limit. */
const NO_ROOM = /^(ENOSPC|EDQUOT|EFBIG|SQLITE_FULL|SQLITE_IOERR_(WRITE|TRUNCATE|SHMSIZE|SHMOPEN))$/;

export function isOutOfRoom(error: unknown): boolean {
  return error instanceof Error && "code" in error && NO_ROOM.test(String(error.code));
}

/** A failure of the project's file in plain words. Any other error is given back as it is. */
export function projectFileError(error: unknown, path: string, writing: boolean): unknown {
  if (isOutOfRoom(error))
    return new InputError(`There is no room on the disk for ${path}, so nothing was changed. Free some space first.`);
  if (error instanceof Malformed) return damaged(path);
  if (!(error instanceof Database.SqliteError)) return error;
  const [, kind] = error.code.split("_");
  if (kind === "BUSY") return new Busy(path, writing);
  if (kind === "NOTADB") return foreign(path);
  if (kind === "CORRUPT") return damaged(path);
  if (kind === "READONLY") return readOnly(path, "file");
  return new InputError(`${path} could not be ${writing ? "saved" : "read"}: ${error.message}.`, { cause: error });
}
