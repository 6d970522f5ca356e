import { counted, keyOf } from "../../lib/text.ts";
import { levelsOf } from "../attribute.ts";
import { TYPE_NAMES } from "../describe.ts";
import type { EditedAttribute } from "./applyEdits.ts";
import type { AttributeEdit } from "./edit.ts";

/** The parts of an edit that point at something which the data no longer has. They are kept, in case it returns. */
export function staleEdits(edit: AttributeEdit, edited: EditedAttribute | undefined, gone: Set<string>): string[] {
  if (!edited) return [`${edit.name ?? edit.column} is no longer in your data. Your changes to it are kept.`];
  const { name, type } = edited.attribute;
  const ends: string[] = [];
  if (edit.name && edit.name !== name)
    ends.push(`${name} cannot be called ${edit.name} now that your files have a column of that name.`);
  if (edit.type && edit.type !== type && type !== "empty")
    ends.push(`${name} no longer reads as "${TYPE_NAMES[edit.type]}", so it is read as "${TYPE_NAMES[type]}".`);

  const lost = lostValues(edited);
  if (lost.length > 0) ends.push(`${name} no longer has ${lost.join(", ")}, which you merged. The merge is kept.`);
  const left = edit.cells.filter(({ id }) => gone.has(id)).length;
  if (left > 0) ends.push(`You filled in ${name} for ${counted(left, "product")} no longer in the catalog.`);
  return ends;
}

function lostValues({ attribute, unmerged, edit }: EditedAttribute): string[] {
  if (edit.merges.length === 0) return [];
  const written = levelsOf({ ...unmerged, type: attribute.type === "list" ? "list" : "category" });
  const keys = new Set(written.flatMap(({ key }) => [key, ...key.split(/[,;]/).map(keyOf)]));
  // A name given in an earlier merge was never in the data, so only a merge with no value left is stale.
  return [...Map.groupBy(edit.merges, ({ into }) => into).values()]
    .filter((merges) => merges.every(({ from }) => !keys.has(keyOf(from))))
    .flatMap((merges) => merges.map(({ from }) => `"${from}"`));
}
