import { keyOf } from "../../lib/text.ts";
import { type Attribute, type AttributeType, fitsType, inferType, mergedCell } from "../attribute.ts";
import { type Column, columnOf, respelled } from "../column.ts";
import { type AttributeEdit, noEdit } from "./edit.ts";

/** `unmerged` holds the filled-in cells, but every value as it was written. */
export type EditedAttribute = { attribute: Attribute; unmerged: Column; edit: AttributeEdit };

/** The stored attributes, then the added ones. `rows` gives the row of each id that was filled in. */
export function applyEdits(stored: Attribute[], edits: AttributeEdit[], rows: Map<string, number>): EditedAttribute[] {
  const editOf = new Map(edits.map((edit) => [keyOf(edit.column), edit]));
  const headers = new Set(stored.map(({ name }) => keyOf(name)));
  const own = edits
    .filter((edit) => edit.own && !headers.has(keyOf(edit.column)))
    .map(({ column }): Attribute => ({ ...columnOf(column, []), type: "empty" }));

  return [...stored, ...own].map((original) => {
    const edit = editOf.get(keyOf(original.name));
    if (!edit) return { attribute: original, unmerged: original, edit: noEdit(original.name) };
    const unmerged = filledIn(original, edit, rows);
    const wanted = edit.type ?? original.type;
    const aliases = aliasesOf(original, edit);
    const cells = aliases ? respelled(unmerged, (cell) => mergedCell(cell, { type: wanted, aliases })) : unmerged;
    // A later file may bring a column with the chosen name, and two attributes must not share one.
    const free = edit.name && (keyOf(edit.name) === keyOf(original.name) || !headers.has(keyOf(edit.name)));
    const attribute: Attribute = {
      ...original,
      ...cells,
      type: typeOf(cells, wanted),
      ...(aliases && { aliases }),
      ...(free && { name: edit.name, column: original.name }),
    };
    return { attribute, unmerged, edit };
  });
}

function typeOf(column: Column, wanted: AttributeType): AttributeType {
  const inferred = inferType(column);
  return inferred !== "empty" && fitsType(column, wanted) ? wanted : inferred;
}

function aliasesOf(original: Attribute, { type, merges }: AttributeEdit): Attribute["aliases"] {
  const aliases = new Map(merges.flatMap(({ from, into }) => [from, into].map((value) => [keyOf(value), into])));
  // A column retyped as a list, though it has no bars, parts its items with commas or semicolons.
  if (type === "list" && original.type !== "list") {
    for (const cell of original.values) {
      const items = cell.split(/\s*[,;]\s*/);
      if (items.length > 1) aliases.set(keyOf(cell), items.map((item) => aliases.get(keyOf(item)) ?? item).join("|"));
    }
  }
  return aliases.size > 0 ? Object.fromEntries(aliases) : undefined;
}

function filledIn(column: Column, { cells }: AttributeEdit, rows: Map<string, number>): Column {
  if (cells.length === 0) return column;
  const all = Array.from(column.codes, (code) => column.values[code]);
  for (const { id, value } of cells) {
    const row = rows.get(id);
    if (row !== undefined) all[row] = value;
  }
  return columnOf(
    column.name,
    Array.from(all, (cell) => cell ?? ""),
  );
}
