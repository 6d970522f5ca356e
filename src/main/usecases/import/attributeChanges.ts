import type { Column } from "../../../core/shop/column.ts";
import type { Owner } from "../../../core/shop/edits/edit.ts";
import { keyOf } from "../../../core/lib/text.ts";
import { readImported } from "../../store/attributes.ts";
import type { Project } from "../../store/project.ts";

/** Compares incoming columns with the stored ones. Gives the places, among `rows`, of each column's differing cells. */
export function differingCells(project: Project, owner: Owner, columns: Column[], rows: Int32Array): Int32Array[] {
  const stored = new Map(readImported(project, owner).map((column) => [keyOf(column.name), column]));
  const places = rows.map((_, place) => place);
  return columns.map(({ name, values, codes }) => {
    const old = stored.get(keyOf(name));
    if (!old) return places.filter((place) => codes[place] > 0);
    return places.filter((place) => values[codes[place]] !== old.values[old.codes[rows[place]] ?? 0]);
  });
}
