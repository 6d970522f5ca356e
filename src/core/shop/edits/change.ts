import { InputError } from "../../lib/inputError.ts";
import { counted, keyOf } from "../../lib/text.ts";
import { fitsType, unitOf } from "../attribute.ts";
import { readAmount, readList, readYesNo } from "../cells.ts";
import { columnOf } from "../column.ts";
import { TYPE_NAMES } from "../describe.ts";
import type { EditedAttribute } from "./applyEdits.ts";
import { type AttributeEdit, type ChosenType, noEdit } from "./edit.ts";

/** One change to one attribute. */
export type Change =
  | { kind: "add"; type: ChosenType }
  | { kind: "rename"; name: string }
  | { kind: "retype"; type: ChosenType }
  | { kind: "hide"; hidden: boolean }
  | { kind: "merge"; groups: { values: string[]; into: string }[] }
  | { kind: "unmerge"; value: string }
  | { kind: "keepApart"; values: string[] }
  /** A list gains the value and any other cell becomes it; `null` takes back what was filled in. */
  | { kind: "fill"; ids: string[]; value: string | null }
  | { kind: "reset" };

/** What the change makes of the edit to `column`. `rows` gives the row of each id that can be filled in. */
export function changedEdit(
  all: EditedAttribute[],
  column: string,
  change: Change,
  rows: Map<string, number>,
): AttributeEdit {
  if (change.kind === "reset") return noEdit(column);
  if (change.kind === "add") return { ...noEdit(freeName(all, column)), own: true, type: change.type };

  const edited = all.find(({ edit }) => keyOf(edit.column) === keyOf(column));
  if (!edited) throw new InputError(`There is no attribute named "${column}".`);
  const { edit, attribute } = edited;
  switch (change.kind) {
    case "rename": {
      const name = freeName(
        all.filter((other) => other !== edited),
        change.name,
      );
      return { ...edit, name: name === edit.column ? undefined : name };
    }
    case "retype":
      if (!fitsType(attribute, change.type))
        throw new InputError(`The values of ${attribute.name} cannot be read as "${TYPE_NAMES[change.type]}".`);
      return { ...edit, type: change.type };
    case "hide":
      return { ...edit, hidden: change.hidden };
    case "merge":
      return { ...edit, merges: change.groups.reduce(withMerge, edit.merges) };
    case "unmerge":
      return { ...edit, merges: edit.merges.filter(({ from }) => keyOf(from) !== keyOf(change.value)) };
    case "keepApart":
      return { ...edit, apart: [...new Set([...edit.apart, ...change.values])] };
    default:
      return { ...edit, cells: withCells(edited, change, rows) };
  }
}

/** For the Undo button. */
export function changeInWords(name: string, change: Change): string {
  if (change.kind === "fill") return `filling in ${name} for ${counted(change.ids.length, "product")}`;
  if (change.kind === "hide") return `${change.hidden ? "hiding" : "showing"} ${name}`;
  const doing = {
    add: "adding",
    rename: "renaming",
    retype: "changing the type of",
    merge: "merging values of",
    unmerge: "parting values of",
    keepApart: "keeping apart values of",
    reset: "removing your changes to",
  };
  return `${doing[change.kind]} ${name}`;
}

function freeName(others: EditedAttribute[], name: string): string {
  if (!keyOf(name)) throw new InputError("An attribute needs a name.");
  const taken = others
    .flatMap(({ edit }) => [edit.column, edit.name ?? ""])
    .find((each) => keyOf(each) === keyOf(name));
  if (taken) throw new InputError(`There is already an attribute named "${taken}". Choose another name.`);
  return name;
}

function withMerge(merges: AttributeEdit["merges"], { values, into }: { values: string[]; into: string }) {
  if (readList(into)[0] !== into) throw new InputError(`"${into}" cannot be the name of a value. Choose another.`);
  const keys = new Set([...values, into].map(keyOf));
  const earlier = merges
    .filter(({ from }) => !keys.has(keyOf(from)))
    .map((merge) => (keys.has(keyOf(merge.into)) ? { ...merge, into } : merge));
  return [...earlier, ...values.filter((value) => value !== into).map((from) => ({ from, into }))];
}

function withCells(edited: EditedAttribute, { ids, value }: Change & { kind: "fill" }, rows: Map<string, number>) {
  const { attribute, unmerged, edit } = edited;
  const type = edit.type ?? attribute.type;
  if (value && type === "yes-no" && readYesNo(value) === undefined)
    throw new InputError(`${attribute.name} is yes or no, so it cannot be "${value}".`);
  if (value && type === "number" && !(readAmount(value) && unitOf(columnOf("", [...attribute.values, value]))))
    throw new InputError(`${attribute.name} holds numbers in one unit, so it cannot be "${value}".`);

  const cells = new Map(edit.cells.map((cell) => [cell.id, cell.value]));
  for (const id of ids) {
    const row = rows.get(id);
    if (row === undefined) throw new InputError(`There is no product with the id "${id}".`);
    if (value === null) cells.delete(id);
    else if (value && type === "list")
      cells.set(id, [...new Set(readList(`${unmerged.values[unmerged.codes[row] ?? 0]}|${value}`))].join("|"));
    else cells.set(id, value);
  }
  return Array.from(cells, ([id, cell]) => ({ id, value: cell }));
}
