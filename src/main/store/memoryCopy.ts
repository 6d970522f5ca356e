import { readFileSync } from "node:fs";
import Database from "better-sqlite3";
import { FORMAT, formatOf, migrate } from "./format.ts";
import { stampOf } from "./projectFile.ts";
import { cached } from "../lib/cache.ts";

/** Where SQLite's header says that the file has a log, which a database in memory cannot have. */
const LOG_FLAGS = [18, 19];

/** For reading a project beside which SQLite cannot put its log. An older format is migrated in the copy alone. */
export function memoryCopy(path: string): Database.Database {
  return cached("memoryCopy", [path, stampOf(path)], () => {
    const bytes = readFileSync(path);
    for (const at of LOG_FLAGS) bytes[at] = 1;
    const copy = new Database(bytes);
    const format = formatOf(copy, path);
    if (format < FORMAT) copy.transaction(migrate)(copy, format);
    return copy;
  });
}
