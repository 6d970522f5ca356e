import { AsyncLocalStorage } from "node:async_hooks";
import { accessSync, constants, existsSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import Database from "better-sqlite3";
import { InputError } from "../../core/lib/inputError.ts";
import { withTempDir } from "../lib/tempDir.ts";
import { errorMessage } from "../lib/errorMessage.ts";
import { notices } from "../lib/notices.ts";
import { projectFileError, foreign, isOutOfRoom, readOnly } from "./faults.ts";
import { checkWhole, FORMAT, formatOf, migrate } from "./format.ts";
import { memoryCopy } from "./memoryCopy.ts";
import { holdsAnything, isWritable, logOf, putInPlace, readOnlyPart, removeOrphanedLogs } from "./projectFile.ts";
import { upgrade } from "./upgrade.ts";

export type Project = Database.Database;

export const EXTENSION = ".asktree";

/** How long a change waits for another process to finish its own. */
export const BUSY_TIMEOUT_MS = 15_000;

/** SQLite waits by blocking its thread. Code that must not block runs with a shorter time here, and handles `Busy`. */
export const busyTimeout = new AsyncLocalStorage<number>();

/** The files that were found whole. Threads tell one another of them. */
export const checkedProjects = new Set<string>();

export function projectName(path: string): string {
  return basename(path, EXTENSION);
}

/** Runs `work` on one consistent state of the project. */
export function readProject<T>(path: string, work: (project: Project) => T): T {
  const read = (project: Project) => project.transaction(work).deferred(project);
  return withFileErrors(path, false, () => {
    checkFile(path);
    const fileIsAll = () => !holdsAnything(logOf(path));
    if (readOnlyPart(path) && fileIsAll()) return read(memoryCopy(path));
    try {
      return connected(path, read);
    } catch (error) {
      // Even reading needs a little room, for the log's index.
      if (isOutOfRoom(error) && fileIsAll()) return read(memoryCopy(path));
      throw error;
    }
  });
}

/** Throws unless the file is a project that this version can open. */
export function checkProject(path: string): void {
  readProject(path, (project) => checkOnce(project, path));
}

/** Runs `work` in one transaction: all of it is saved, or none. No other change comes between what it reads and writes. */
export function changeProject<T>(path: string, work: (project: Project) => T): T {
  return withFileErrors(path, true, () => {
    checkFile(path);
    const part = readOnlyPart(path);
    if (part) throw readOnly(path, part);
    return connected(path, (project) => {
      checkOnce(project, path);
      const result = project.transaction(work).immediate(project);
      foldLog(project, path);
      return result;
    });
  });
}

/**
 * As `changeProject`. A missing project is made in a temporary folder, and appears whole or not at all; if another
 * process makes it meanwhile, `work` runs again on that one.
 */
export function createOrChangeProject<T>(path: string, work: (project: Project) => T): T {
  const made = holdsAnything(path) ? undefined : withFileErrors(path, true, () => create(path, work));
  return made ? made.result : changeProject(path, work);
}

/** After a deletion, rewrites the file and empties its log, since deleted rows linger in both. */
export function scrub(path: string): void {
  let held: unknown;
  try {
    held = connected(path, (project) => project.exec("VACUUM").pragma("wal_checkpoint(TRUNCATE)", { simple: true }));
  } catch (error) {
    throw new InputError(
      `It is deleted, but traces stay in ${path}, which could not be rewritten: ${errorMessage(error)}.`,
    );
  }
  if (held)
    throw new InputError(
      "It is deleted, but another program is reading the project, so traces stay in its log until that one closes.",
    );
}

function create<T>(path: string, work: (project: Project) => T): { result: T } | undefined {
  const folder = dirname(path);
  if (!existsSync(folder)) throw new InputError(`There is no folder ${folder} to keep the project in.`);
  if (!isWritable(folder)) throw readOnly(path, "folder");
  removeOrphanedLogs(path);
  return withTempDir(folder, "new", (tempDir) => {
    const draft = join(tempDir, "project");
    const result = closing(new Database(resolve(draft)), (project) => {
      const done = project
        .transaction(() => {
          migrate(project, 0);
          return work(project);
        })
        .immediate();
      // The app can then read while an import writes.
      project.pragma("journal_mode = WAL");
      return done;
    });
    return putInPlace(draft, path) ? { result } : undefined;
  });
}

function checkFile(path: string): void {
  const file = statSync(path, { throwIfNoEntry: false });
  if (!file) throw new InputError(`There is no project at ${path}.`);
  if (file.isDirectory()) throw new InputError(`${path} is a folder, not an Asktree project.`);
  if (file.size === 0) throw foreign(path);
  accessSync(path, constants.R_OK);
}

/** Keeps anything from being written into a damaged file. Once only, as it is too slow to precede every edit. */
function checkOnce(project: Project, path: string): void {
  if (!checkedProjects.has(path)) checkWhole(project, path);
  checkedProjects.add(path);
}

function connected<T>(path: string, work: (project: Project) => T): T {
  const connect = (readonly: boolean) =>
    new Database(resolve(path), { readonly, fileMustExist: true, timeout: busyTimeout.getStore() ?? BUSY_TIMEOUT_MS });
  // A connection that may write folds a log into the file as it closes, even into a file that is not ours.
  if (holdsAnything(logOf(path))) closing(connect(true), (project) => formatOf(project, path));
  try {
    return closing(connect(false), (project) => {
      if (formatOf(project, path) < FORMAT) upgrade(project, path);
      return work(project);
    });
  } catch (error) {
    if (isOutOfRoom(error) && !holdsAnything(logOf(path))) clearEmptyLog(path);
    throw error;
  }
}

/** With no room for the log's index, SQLite leaves both behind. A connection that has the file to itself needs no index. */
function clearEmptyLog(path: string): void {
  try {
    closing(new Database(resolve(path), { fileMustExist: true, timeout: 0 }), (project) => {
      project.exec("PRAGMA locking_mode = EXCLUSIVE; PRAGMA user_version");
      rmSync(logOf(path, "-shm"), { force: true });
    });
  } catch {
    // Another process is using them.
  }
}

function closing<T>(project: Project, work: (project: Project) => T): T {
  try {
    return work(project);
  } finally {
    project.close();
  }
}

/** Closing would do this too, but would lock readers out meanwhile, and say nothing if it failed. */
function foldLog(project: Project, path: string): void {
  try {
    project.pragma("wal_checkpoint(PASSIVE)");
  } catch (error) {
    const cause = isOutOfRoom(error) ? "the disk is full" : "the file could not be written";
    notices.emit("notice", {
      path,
      text: `Your change is saved, but ${cause}, so part of the project is in ${logOf(path)} for now. Keep that file with the project.`,
    });
  }
}

function withFileErrors<T>(path: string, writing: boolean, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw projectFileError(error, path, writing);
  }
}
