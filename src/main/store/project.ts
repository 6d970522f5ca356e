import { existsSync, rmSync, statSync } from "node:fs";
import { basename, dirname } from "node:path";
import Database from "better-sqlite3";
import { InputError } from "../../core/inputError.ts";
import { MIGRATIONS } from "./migrations.ts";

export type Project = Database.Database;

export const EXTENSION = ".asktree";
/** "ASKT" */
const APPLICATION_ID = 0x41534b54;

export function projectName(path: string): string {
  return basename(path, EXTENSION);
}

/** Runs `work` on one consistent state of the project. */
export function readProject<T>(path: string, work: (project: Project) => T): T {
  return withProject(path, false, (project) => project.transaction(work).deferred(project));
}

/** Throws unless the file is a project that this version can open. */
export function checkProject(path: string): void {
  readProject(path, () => {});
}

/** Runs `work` in one transaction: all of it is saved, or none. */
export function changeProject<T>(path: string, work: (project: Project) => T): T {
  return withProject(path, false, (project) => project.transaction(work).immediate(project));
}

/** As `changeProject`, making the project if it is missing. If `work` fails, no new file is left behind. */
export function createOrChangeProject<T>(path: string, work: (project: Project) => T): T {
  if (!existsSync(dirname(path))) throw new InputError(`There is no folder ${dirname(path)} to keep the project in.`);
  const existed = existsSync(path);
  try {
    return withProject(path, true, (project) => project.transaction(work).immediate(project));
  } catch (error) {
    if (!existed) rmSync(path, { force: true });
    throw error;
  }
}

function withProject<T>(path: string, create: boolean, work: (project: Project) => T): T {
  const file = statSync(path, { throwIfNoEntry: false });
  if (!file && !create) throw new InputError(`There is no project at ${path}.`);
  if (file?.isDirectory()) throw new InputError(`${path} is a folder, not an Asktree project.`);
  const project = new Database(path);
  try {
    const format = create && !file?.size ? 0 : formatOf(project, path);
    if (format < MIGRATIONS.length) migrate(project);
    return work(project);
  } finally {
    project.close();
  }
}

/** Only reads, so that a file which is not ours is left as it was. */
function formatOf(project: Project, path: string): number {
  const foreign = new InputError(`${path} is not an Asktree project.`);
  try {
    if (project.pragma("application_id", { simple: true }) !== APPLICATION_ID) throw foreign;
  } catch (error) {
    throw error instanceof Database.SqliteError && error.code === "SQLITE_NOTADB" ? foreign : error;
  }
  const format = versionOf(project);
  if (format > MIGRATIONS.length) {
    throw new InputError(`${path} was saved by a newer Asktree (format ${format}). Update Asktree to open it.`);
  }
  return format;
}

function migrate(project: Project): void {
  project
    .transaction(() => {
      for (const migration of MIGRATIONS.slice(versionOf(project))) project.exec(migration);
      project.pragma(`application_id = ${APPLICATION_ID}`);
      project.pragma(`user_version = ${MIGRATIONS.length}`);
    })
    .immediate();
  // The app can then read while an import writes. The log folds back into the one file at each close.
  project.pragma("journal_mode = WAL");
}

function versionOf(project: Project): number {
  return Number(project.pragma("user_version", { simple: true }));
}
