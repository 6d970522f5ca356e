import { formerIds } from "./formerListings.ts";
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

/** The row must be there. */
export function idOf(project: Project, table: Table, row: number): string {
  return String(project.prepare(`SELECT id FROM ${table} WHERE row = ?`).pluck().get(row));
}

/** A product is also found by the ids that it once had. */
export function rowsById(project: Project, table: Table): Map<string, number> {
  const { rows, ids } = readIds(project, table);
  const found = new Map(ids.map((id, index) => [id, rows[index]]));
  for (const { former, row } of table === "products" ? formerIds(project) : []) found.set(former, row);
  return found;
}

/** Gives the row of a shopper's id. One that is not stored is added, unless `adds` is off. */
export function shopperRowLookup(project: Project): (id: string, adds?: boolean) => number | undefined {
  // Salted ids land all over their index, which must not be paged in and out for each one.
  project.pragma("cache_size = -48000");
  const insert = project.prepare("INSERT OR IGNORE INTO shoppers (id) VALUES (?)");
  const find = project.prepare<[string], number>("SELECT row FROM shoppers WHERE id = ?").pluck();
  return (id, adds = true) => {
    const added = adds ? insert.run(id) : undefined;
    return added?.changes ? Number(added.lastInsertRowid) : find.get(id);
  };
}

/** Joins the emails' codes to shoppers who have an id of the shop's. */
export function emailLinks(project: Project) {
  const links = new Map(project.prepare<[], [string, number]>("SELECT code, shopper FROM shopper_emails").raw().all());
  const add = project.prepare("INSERT INTO shopper_emails VALUES (?, ?, ?)");
  const rename = project.prepare("UPDATE shoppers SET id = ? WHERE row = ?");
  return {
    shopperOf: (code: string) => links.get(code),
    link(code: string, shopper: number, formerRow: number | null): void {
      links.set(code, shopper);
      add.run(code, shopper, formerRow);
    },
    rename: (shopper: number, id: string) => void rename.run(id, shopper),
  };
}

/** For each of these rows, its place among them. */
export function placesByRow(rows: Int32Array): Int32Array {
  const placeOf = new Int32Array(rows.reduce((a, b) => Math.max(a, b), 0) + 1);
  for (let place = 0; place < rows.length; place++) placeOf[rows[place]] = place;
  return placeOf;
}
