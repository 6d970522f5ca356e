import { type Change, changedEdit, changeInWords } from "../../core/shop/edits/change.ts";
import { type AttributeEdit, isEdited, noEdit, type Owner } from "../../core/shop/edits/edit.ts";
import { InputError } from "../../core/lib/inputError.ts";
import { keyOf } from "../../core/lib/text.ts";
import { readEdited } from "../store/attributes.ts";
import { noteDataChanged, readDecision, saveDecision } from "../store/decisions.ts";
import { rowsById } from "../store/ids.ts";
import { changeProject, type Project } from "../store/project.ts";

export type EditRequest = { owner: Owner; column: string; change: Change };

const UNDO_STEPS = 20;

export function editAttribute(path: string, { owner, column, change }: EditRequest): void {
  if (owner === "shoppers" && (change.kind === "add" || change.kind === "fill"))
    throw new InputError("Only products can be filled in here. Import a shoppers file to say more about shoppers.");
  changeProject(path, (project) => {
    const rows = change.kind === "fill" ? rowsById(project, owner) : new Map<string, number>();
    const before = replaceEdit(project, owner, changedEdit(readEdited(project, owner), column, change, rows));
    const undo = { doing: changeInWords(before.name ?? column, change), owner, before };
    saveDecision(project, "attribute undo", [...readDecision(project, "attribute undo"), undo].slice(-UNDO_STEPS));
    if (change.kind !== "keepApart") noteDataChanged(project);
  });
}

export function undoAttributeEdit(path: string): void {
  changeProject(path, (project) => {
    const undos = readDecision(project, "attribute undo");
    const last = undos.pop();
    if (!last) throw new InputError("There is nothing to undo.");
    replaceEdit(project, last.owner, last.before);
    saveDecision(project, "attribute undo", undos);
    noteDataChanged(project);
  });
}

/** Gives back the edit that it replaced. */
function replaceEdit(project: Project, owner: Owner, edit: AttributeEdit): AttributeEdit {
  const edits = readDecision(project, `attributes of ${owner}`);
  const before = edits.find(({ column }) => keyOf(column) === keyOf(edit.column));
  const replaced = before ? edits.map((each) => (each === before ? edit : each)) : [...edits, edit];
  saveDecision(project, `attributes of ${owner}`, replaced.filter(isEdited));
  return before ?? noEdit(edit.column);
}
