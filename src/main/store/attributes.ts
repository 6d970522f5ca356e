import { type Attribute, type AttributeType, inferType } from "../../core/catalog/attribute.ts";
import { type Column, valueCounts } from "../../core/catalog/column.ts";
import { keyOf } from "../../core/text.ts";
import type { Project } from "./project.ts";

export type Owner = "products" | "shoppers";

type Stored = { name: string; type: AttributeType; cells: string; codes: Buffer };

/** In the order they were first imported. Codes are indexed by the owner's `row`, and may stop short of the last. */
export function readAttributes(project: Project, owner: Owner): Attribute[] {
  return project
    .prepare<[Owner], Stored>("SELECT name, type, cells, codes FROM attributes WHERE owner = ? ORDER BY rowid")
    .all(owner)
    .map(({ name, type, cells, codes }) => ({
      name,
      type,
      values: JSON.parse(cells),
      codes: new Int32Array(codes.buffer, codes.byteOffset, codes.length / 4),
    }));
}

/** Writes each column's cells at `rows`. Other rows, and attributes that are not given, keep what they had. */
export function saveAttributes(project: Project, owner: Owner, columns: Column[], rows: Int32Array): void {
  const stored = new Map(readAttributes(project, owner).map((attribute) => [keyOf(attribute.name), attribute]));
  const upsert = project.prepare(`
    INSERT INTO attributes (owner, key, name, type, cells, codes) VALUES (?, ?, ?, ?, ?, ?)
    ON CONFLICT DO UPDATE SET type = excluded.type, cells = excluded.cells, codes = excluded.codes`);
  for (const column of columns) {
    const key = keyOf(column.name);
    const merged = overwritten(stored.get(key), column, rows);
    upsert.run(
      owner,
      key,
      column.name,
      inferType(merged),
      JSON.stringify(merged.values),
      Buffer.from(merged.codes.buffer),
    );
  }
}

function overwritten(old: Column | undefined, fresh: Column, rows: Int32Array): Column {
  const known = new Map([...new Set([...(old?.values ?? []), ...fresh.values])].map((value, code) => [value, code]));
  const recoded = fresh.values.map((value) => known.get(value) ?? 0);
  const codes = new Int32Array(rows.reduce((length, row) => Math.max(length, row + 1), old?.codes.length ?? 0));
  if (old) codes.set(old.codes);
  for (let index = 0; index < rows.length; index++) codes[rows[index]] = recoded[fresh.codes[index]];
  return withoutUnused({ name: fresh.name, values: [...known.keys()], codes });
}

function withoutUnused(column: Column): Column {
  const counts = valueCounts(column);
  const values: string[] = [];
  const recoded = column.values.map((value, code) => (code === 0 || counts[code] > 0 ? values.push(value) - 1 : 0));
  return values.length === column.values.length
    ? column
    : { ...column, values, codes: column.codes.map((code) => recoded[code]) };
}
