import { z } from "zod";
import { Malformed } from "./faults.ts";
import { checkStored, parseStored, queryJson } from "./json.ts";
import type { Project } from "./project.ts";
import { withReferencesIndexed } from "./references.ts";

/** Only imports add to these, so a row above the highest key from before one is that import's, and needs no note. */
const IMPORTED = [
  ["products", "variants", "former_listings", "mentions", "attributes", "shoppers", "shopper_emails"],
  ["reviews", "unmatched_reviews", "orders", "order_lines", "sales", "visits", "visit_products", "sale_visits"],
].flat();
const TABLES = [...IMPORTED, "shop", "decisions", "kept_cases"];

const filesSchema = z.array(
  z.object({ name: z.string(), content: z.string(), part: z.string(), reading: z.array(z.string()) }),
);
const lastSchema = z
  .object({ files: filesSchema, lastKeys: z.record(z.string(), z.union([z.number(), z.string(), z.null()])) })
  .nullable();
const cellsSchema = z.array(z.union([z.number(), z.string(), z.null(), z.object({ bytes: z.string() })]));

/** `content` tells its bytes from others. `part` is its kind and tab, and `reading` what its columns were taken to mean. */
export type ImportedFile = z.infer<typeof filesSchema>[number];

/** The import that can be undone, if there is one. */
export function readLastImport(project: Project) {
  const select = "SELECT json_object('files', json(files), 'lastKeys', json(last_keys)) FROM last_import";
  return checkStored(lastSchema, queryJson(project, select));
}

/** After this, nothing that the last import replaced is left in the project. */
export function forgetLastImport(project: Project): void {
  project.exec("DELETE FROM last_import; DELETE FROM overwritten");
}

/**
 * Runs `work` so that it can be undone: as the import of these files or, with none, as part of the last import. If it
 * has not `changed` the data, nothing of it is kept, and the import before it is still the one to undo.
 */
export function undoably<T extends { changed: boolean }>(project: Project, files: ImportedFile[], work: () => T): T {
  project.exec("SAVEPOINT undoably");
  if (files.length > 0) {
    forgetLastImport(project);
    const highest = (name: string) =>
      project
        .prepare(`SELECT max(${columnsOf(project, name).keys[0]}) FROM ${name}`)
        .pluck()
        .get();
    const lastKeys = Object.fromEntries(IMPORTED.map((name) => [name, highest(name)]));
    project.prepare("INSERT INTO last_import VALUES (1, ?, ?)").run(JSON.stringify(files), JSON.stringify(lastKeys));
  }
  const last = readLastImport(project);
  // SQLite's own JSON holds no bytes.
  project.function("packed", { varargs: true }, (...cells: unknown[]) =>
    JSON.stringify(cells.map((cell) => (Buffer.isBuffer(cell) ? { bytes: cell.toString("base64") } : cell))),
  );
  // Or REPLACE would delete unnoticed.
  project.pragma("recursive_triggers = ON");
  const triggers = TABLES.filter((name) => last && last.lastKeys[name] !== null).flatMap((name) => {
    const { keys, all } = columnsOf(project, name);
    const highest = String(
      project
        .prepare("SELECT quote(?)")
        .pluck()
        .get(last?.lastKeys[name] ?? null),
    );
    return ["INSERT", "UPDATE", "DELETE"].map((event) => {
      const row = event === "INSERT" ? "new" : "old";
      const packed = (columns: string[]) => `packed(${columns.map((column) => `${row}.${column}`).join()})`;
      project.exec(
        `CREATE TEMP TRIGGER note_${event}_${name} AFTER ${event} ON ${name}
         ${IMPORTED.includes(name) ? `WHEN ${row}.${keys[0]} <= ${highest}` : ""} BEGIN
           INSERT INTO overwritten VALUES ('${name}', ${packed(keys)}, ${row === "old" ? packed(all) : "NULL"}) ON CONFLICT DO NOTHING;
         END`,
      );
      return `note_${event}_${name}`;
    });
  });
  const result = work();
  for (const trigger of triggers) project.exec(`DROP TRIGGER ${trigger}`);
  project.exec(result.changed ? "RELEASE undoably" : "ROLLBACK TO undoably; RELEASE undoably");
  return result;
}

/** Puts back what the last import changed, but for the decisions on these `topics`. */
export function undoLastImport(project: Project, topics: string[]): void {
  const last = readLastImport(project);
  if (!last) return;
  project.pragma("defer_foreign_keys = ON");
  const spare = project.prepare("DELETE FROM overwritten WHERE name = 'decisions' AND key = ?");
  for (const topic of topics) spare.run(JSON.stringify([topic]));

  withReferencesIndexed(project, ["shoppers", "products"], () => {
    // What refers to a row is put back before that row goes, so that it does not go with it.
    for (const name of TABLES.toReversed()) restore(project, name, last.lastKeys[name]);
  });
  forgetLastImport(project);
}

function restore(project: Project, name: string, lastKey: unknown): void {
  const { keys, all } = columnsOf(project, name);
  if (lastKey === null) project.exec(`DELETE FROM ${name}`);
  else if (IMPORTED.includes(name)) project.prepare(`DELETE FROM ${name} WHERE ${keys[0]} > ?`).run(lastKey);

  const marks = (columns: string[]) => `(${columns.map(() => "?").join()})`;
  const where = `WHERE (${keys.join()}) = ${marks(keys)}`;
  const remove = project.prepare(`DELETE FROM ${name} ${where}`);
  // A row that is in the way has changed too, and is put back in its turn.
  const update = project.prepare(`UPDATE OR REPLACE ${name} SET (${all.join()}) = ${marks(all)} ${where}`);
  const insert = project.prepare(`REPLACE INTO ${name} (${all.join()}) VALUES ${marks(all)}`);
  const notes = project.prepare<[string], [string, string | null]>("SELECT key, cells FROM overwritten WHERE name = ?");
  for (const [key, cells] of notes.raw().all(name)) {
    const [at, row] = [unpacked(key, keys), cells === null ? undefined : unpacked(cells, all)];
    if (!row) remove.run(at);
    else if (update.run(row, at).changes === 0) insert.run(row);
  }
}

function unpacked(json: string, columns: string[]): unknown[] {
  const cells = checkStored(cellsSchema, parseStored(json));
  if (cells.length !== columns.length) throw new Malformed("A row of the last import is cut short.");
  return cells.map((cell) => (typeof cell === "object" && cell ? Buffer.from(cell.bytes, "base64") : cell));
}

function columnsOf(project: Project, table: string): Record<"keys" | "all", string[]> {
  const columns = project
    .prepare<[string], { name: string; pk: number }>("SELECT name, pk FROM pragma_table_info(?) ORDER BY pk")
    .all(table)
    .map(({ name, pk }) => ({ name: `"${name}"`, pk }));
  const [keys, all] = [columns.filter(({ pk }) => pk > 0), columns].map((some) => some.map(({ name }) => name));
  return keys.length > 0 ? { keys, all } : { keys: ["rowid"], all: ["rowid", ...all] };
}
