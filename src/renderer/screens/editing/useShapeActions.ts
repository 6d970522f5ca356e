import type { Studio } from "../../ui/editor.ts";
import type { Action } from "../../ui/action.ts";
import { BY_ACTION, useShapeEdit } from "./useFlowchartEdit.ts";

/** What she can do to the selected step as a whole. */
export function useShapeActions(studio: Studio): Action[] {
  const { id: step, question, locked, pruned } = studio.step;
  const { mutate } = useShapeEdit(studio, BY_ACTION);
  const action = (
    label: string,
    keys: string,
    kind: "prune" | "restore" | "lock" | "unlock" | "grow" | "regrow" | "remove",
    applies: unknown,
  ) => ({
    label,
    keys,
    run: applies ? () => mutate({ kind, step }) : undefined,
  });
  return [
    pruned ? action("Restore", "shift+B", "restore", !locked) : action("Prune", "Delete", "prune", question && !locked),
    action("Remove question", "shift+Delete", "remove", question && !locked),
    action("Grow one level", "shift+G", "grow", question ?? !locked),
    action("Regrow branch", "shift+A", "regrow", question ?? !locked),
    locked ? action("Unlock", "shift+L", "unlock", true) : action("Lock", "shift+L", "lock", true),
  ];
}
