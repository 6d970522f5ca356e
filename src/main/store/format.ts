import { statSync } from "node:fs";
import type { Database } from "better-sqlite3";
import { approveColumnsInUse } from "./approvals.ts";
import { damaged, foreign, newer } from "./faults.ts";
import { MIGRATIONS } from "./migrations.ts";
import { hasOwnSchema } from "./ownSchema.ts";
import { holdsAnything, logOf } from "./projectFile.ts";

export const FORMAT = MIGRATIONS.length;

/** "ASKT" */
const APPLICATION_ID = 0x41534b54;

/** Throws unless this version can open the file. Only reads, so that one which is not ours is left as it was. */
export function formatOf(project: Database, path: string): number {
  const number = (name: string) => Number(project.pragma(name, { simple: true }));
  if (number("application_id") !== APPLICATION_ID) throw foreign(path);
  // Read together, since another process may be migrating it.
  const format = project.transaction(() => {
    const stated = number("user_version");
    if (stated > FORMAT) throw newer(path, stated);
    if (!hasOwnSchema(project, stated)) throw damaged(path);
    return stated;
  })();
  // SQLite notices missing pages, but fills up the last one with zeros. A log has its own copy of a half-written page.
  if (statSync(path).size % number("page_size") !== 0 && !holdsAnything(logOf(path))) throw damaged(path);
  return format;
}

/** Reads every page. */
export function checkWhole(project: Database, path: string): void {
  if (project.pragma("quick_check(1)", { simple: true }) !== "ok") throw damaged(path);
}

/** Call it inside a transaction. An empty database has format 0. */
export function migrate(project: Database, from: number): void {
  for (const migration of MIGRATIONS.slice(from)) project.exec(migration);
  if (from < 3) approveColumnsInUse(project);
  project.pragma(`application_id = ${APPLICATION_ID}`);
  project.pragma(`user_version = ${FORMAT}`);
}
