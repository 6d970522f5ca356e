import {
  type Attribute,
  type AttributeType,
  type Derivation,
  inferType,
  type SourceColumn,
} from "../../core/shop/attribute.ts";
import { type Column, takeRows, valueCounts } from "../../core/shop/column.ts";
import { deriveAttributes } from "../../core/shop/derive/deriveAttributes.ts";
import { applyEdits, type EditedAttribute } from "../../core/shop/edits/applyEdits.ts";
import type { Owner } from "../../core/shop/edits/edit.ts";
import { groupAttribute } from "../../core/questions/library/groupAttribute.ts";
import { isListingField, isStandardField } from "../../core/shop/listing.ts";
import { roleOf } from "../../core/shop/roles.ts";
import { keyOf } from "../../core/lib/text.ts";
import { isCost } from "../sources/files/privacy.ts";
import { readDecision } from "./decisions.ts";
import { Malformed } from "./faults.ts";
import { rowsById } from "./ids.ts";
import { readLibrary } from "./library.ts";
import type { Project } from "./project.ts";
import { parseStored } from "./json.ts";

type Stored = {
  name: string;
  type: AttributeType;
  cells: string;
  codes: Buffer;
  derived: Derivation | null;
  public: number | null;
};

/**
 * What training sees: imported, derived and added attributes, as edited, less the hidden ones.
 * Codes are indexed by the owner's `row`, and may stop short of the last.
 */
export function readAttributes(project: Project, owner: Owner): Attribute[] {
  return readEdited(project, owner).flatMap(({ attribute, edit }) => (edit.hidden ? [] : attribute));
}

export function readEdited(project: Project, owner: Owner): EditedAttribute[] {
  const edits = readDecision(project, `attributes of ${owner}`);
  const rows = edits.some(({ cells }) => cells.length > 0) ? rowsById(project, owner) : new Map<string, number>();
  return applyEdits(readStored(project, owner), edits, rows);
}

/** As the imported files had them, in the order they first came. */
export function readImported(project: Project, owner: Owner): Attribute[] {
  return readStored(project, owner).filter(({ derived }) => !derived);
}

/**
 * Writes each column's cells at `rows`. Other rows, and attributes that are not given, keep what they had.
 * Products must be saved first, since their derived attributes are worked out afresh.
 */
export function saveAttributes(project: Project, owner: Owner, columns: SourceColumn[], rows: Int32Array): void {
  project.prepare("DELETE FROM attributes WHERE owner = ? AND derived IS NOT NULL").run(owner);
  const stored = new Map(readStored(project, owner).map((attribute) => [keyOf(attribute.name), attribute]));
  for (const column of columns) {
    const old = stored.get(keyOf(column.name));
    const merged = overwritten(old, column, rows);
    const isPublic = owner === "products" && staysPublic(old, column, rows);
    write(project, owner, { ...merged, type: inferType(merged), isPublic });
  }
  if (owner === "products") saveDerived(project);
}

/** A column is public only if all of its cells are: the fresh ones, and those that it keeps from before. */
function staysPublic(old: Attribute | undefined, fresh: SourceColumn, rows: Int32Array): boolean {
  const isPublic = fresh.isPublic ?? isStandardField(fresh.name);
  if (!old) return isPublic;
  if (!fresh.codes.some(Boolean)) return Boolean(old.isPublic);
  const replaced = new Set(rows);
  return isPublic && (old.isPublic || old.codes.every((code, row) => code === 0 || replaced.has(row)));
}

function saveDerived(project: Project): void {
  const products = project
    .prepare<[], { row: number; id: string; name: string }>("SELECT row, id, name FROM products")
    .all();
  const rows = Int32Array.from(products, ({ row }) => row);
  const imported = readStored(project, "products").map((attribute) => takeRows(attribute, rows));
  const unpublished = imported.filter(({ isPublic, values }) => !isPublic && values.length > 1);
  for (const attribute of [
    ...deriveAttributes(products, imported),
    ...groupAttribute(products, imported, readLibrary),
  ]) {
    const isPublic = !unpublished.some((source) => copiesFrom(attribute, source));
    if (!isCost(attribute))
      write(project, "products", { ...attribute, ...overwritten(undefined, attribute, rows), isPublic });
  }
}

/** Specs are copied from descriptions, and groups from types, whichever columns hold those. */
function copiesFrom({ derived }: Attribute, { name }: Attribute): boolean {
  return derived === "group" ? roleOf(name) === "type" : derived === "spec" && isListingField(name);
}

function readStored(project: Project, owner: Owner): Attribute[] {
  return (
    project
      // Through the index, SQLite would have to copy every column to sort them.
      .prepare<[Owner], Stored>(
        "SELECT name, type, cells, codes, derived, public FROM attributes NOT INDEXED WHERE owner = ? ORDER BY rowid",
      )
      .all(owner)
      .map((stored) => attributeOf(owner, stored))
  );
}

function attributeOf(owner: Owner, { name, type, cells, codes: bytes, derived, public: shown }: Stored): Attribute {
  const values: string[] = parseStored(cells);
  if (!Array.isArray(values) || bytes.length % 4 !== 0) throw new Malformed("An attribute is cut short.");
  const codes = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
  let sound = values.every((value) => typeof value === "string");
  for (let row = 0; row < codes.length; row++) sound &&= codes[row] >= 0 && codes[row] < values.length;
  if (!sound) throw new Malformed("An attribute has a code with no value.");
  const isPublic = Boolean(shown ?? (owner === "products" && (derived || isStandardField(name))));
  return { name, type, values, codes, isPublic, ...(derived && { derived }) };
}

function write(project: Project, owner: Owner, { name, type, values, codes, derived, isPublic }: Attribute): void {
  project
    .prepare(
      `INSERT INTO attributes (owner, key, name, type, cells, codes, derived, public) VALUES (?, ?, ?, ?, ?, ?, ?, ?)
       ON CONFLICT DO UPDATE SET type = excluded.type, cells = excluded.cells, codes = excluded.codes,
         public = excluded.public`,
    )
    .run(
      owner,
      keyOf(name),
      name,
      type,
      JSON.stringify(values),
      Buffer.from(codes.buffer),
      derived ?? null,
      isPublic ? 1 : 0,
    );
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
