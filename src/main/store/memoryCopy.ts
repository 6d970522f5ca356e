import { readFileSync } from "node:fs";
import Database from "better-sqlite3";
import { remembering } from "../../core/lib/memo.ts";
import { FORMAT, formatOf, migrate } from "./format.ts";
import { stampOf } from "./projectFile.ts";

/** Where SQLite's header says that the file has a log, which a database in memory cannot have. */
const LOG_FLAGS = [18, 19];

const lastCopy = remembering<Database.Database>();

/** For reading a project beside which SQLite cannot put its log. An older format is migrated in the copy alone. */
export function memoryCopy(path: string): Database.Database {
  return lastCopy([path, stampOf(path)], () => {
    const bytes = readFileSync(path);
    for (const at of LOG_FLAGS) bytes[at] = 1;
    const copy = new Database(bytes);
    const format = formatOf(copy, path);
    if (format < FORMAT) copy.transaction(migrate)(copy, format);
    return copy;
  });
}
