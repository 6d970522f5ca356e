import Database from "better-sqlite3";
import { MIGRATIONS } from "./migrations.ts";

/** Rows are numbered as they come, and arrays are as long as the highest number. */
const LAST_ROW = 100_000_000;

const expected = new Map<number, string>();

/**
 * SQLite runs what a file's schema says: its triggers, views, checks and generated columns, any of which may never end.
 * So nothing is read from a file until its schema is known to be ours (sqlite.org/security.html).
 */
export function hasOwnSchema(project: Database.Database, format: number): boolean {
  project.exec("PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON");
  const isNumberedInTurn = (table: string) =>
    !project.prepare(`SELECT 1 FROM ${table} WHERE row < 0 OR row > ${LAST_ROW}`).get();
  return (
    format > 0 &&
    schemaOf(project) === schemaAt(format) &&
    ["products", "shoppers", "orders", "reviews"].every(isNumberedInTurn)
  );
}

function schemaAt(format: number): string {
  let schema = expected.get(format);
  if (schema === undefined) {
    const empty = new Database(":memory:").exec(MIGRATIONS.slice(0, format).join(";"));
    expected.set(format, (schema = schemaOf(empty)));
    empty.close();
  }
  return schema;
}

/** Without the spacing that altering a table leaves, and the statistics that a database browser may add. */
function schemaOf(database: Database.Database): string {
  const statements = database.prepare<[], string>("SELECT CAST(sql AS TEXT) FROM sqlite_schema WHERE sql NOT NULL");
  return JSON.stringify(
    statements
      .pluck()
      .all()
      .filter((sql) => !/^CREATE TABLE sqlite_stat\d\([\w,]+\)$/.test(sql))
      .map((sql) => sql.replaceAll(/\s/g, ""))
      .toSorted(),
  );
}
