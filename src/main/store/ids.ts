import { queryJson } from "./json.ts";
import type { Project } from "./project.ts";

type Table = "products" | "shoppers" | "orders";

/** Reads whole columns as JSON, which is several times faster than crossing into SQLite for each row. */
export function readIds(project: Project, table: Table): { rows: number[]; ids: string[] } {
  return queryJson(
    project,
    `SELECT json_object('rows', json_group_array(row), 'ids', json_group_array(id)) FROM ${table} NOT INDEXED`,
  );
}

export function rowsById(project: Project, table: Table): Map<string, number> {
  const { rows, ids } = readIds(project, table);
  return new Map(ids.map((id, index) => [id, rows[index]]));
}

/** Adds a new id, and gives its row. */
export function rowMaker(project: Project, table: "shoppers"): (id: string) => number {
  // Salted ids land all over their index, which must not be paged in and out for each one.
  project.pragma("cache_size = -64000");
  const insert = project.prepare(`INSERT INTO ${table} (id) VALUES (?)`);
  return (id) => Number(insert.run(id).lastInsertRowid);
}
