import { useReactFlow } from "@xyflow/react";
import type { Editor } from "../../ui/editor.ts";
import type { UserAction } from "../../ui/keys.ts";
import { STEP_ACTION_KEY, useFlowchartEdit } from "../editing/useFlowchartEdit.ts";
import { focusPanel, focusSearch, focusStep } from "./focus.ts";
import { movesOf } from "./moves.ts";
import { PANELS } from "./panels.ts";
import type { EditorState } from "./useEditorState.ts";

export type Commands = ReturnType<typeof useCommands>;

/** Every command of the flowchart editor. Buttons, menus, keys and the sheet of keys all come from here. */
export function useCommands(editor: EditorState, showKeys: () => void) {
  const flow = useReactFlow();
  const { layout, setLayout } = editor;
  const inChart = (run: () => unknown) => (layout.outline ? undefined : () => void run());
  const view = {
    search: { label: "Search", keys: "mod+F", run: focusSearch },
    outline: {
      label: "Chart or outline",
      keys: "shift+O",
      run: () => setLayout({ ...layout, outline: !layout.outline }),
    },
    unfoldAll: { label: "Unfold all", keys: "shift+U", run: editor.unfoldAll },
    foldAll: { label: "Fold all", keys: "shift+F", run: editor.foldAll },
    zoomIn: { label: "Zoom in", keys: "plus", run: inChart(() => flow.zoomIn()) },
    zoomOut: { label: "Zoom out", keys: "minus", run: inChart(() => flow.zoomOut()) },
    fit: { label: "Fit to the window", keys: "0", run: inChart(editor.showAll) },
    minimap: {
      label: "Minimap",
      keys: "shift+M",
      run: inChart(() => setLayout({ ...layout, minimap: !layout.minimap })),
    },
    keys: { label: "Keys and signs", keys: "?", run: showKeys },
  } satisfies Record<string, UserAction>;

  return {
    view,
    moves: [...movesOf(editor), { label: "Into the panel", keys: "Enter", run: focusPanel }],
    leavePanel: { label: "From the panel back to the step", keys: "Escape", run: focusStep },
    edits: useStepActions(editor),
    panels: PANELS.map(({ name, label, keys }) => ({ label, keys, run: () => editor.open(name) })),
  };
}

/** What can be done to the selected step as a whole. */
function useStepActions(editor: Editor): UserAction[] {
  const { id: step, question, locked, pruned } = editor.step;
  const { mutate } = useFlowchartEdit({ mutationKey: STEP_ACTION_KEY, repeatable: true });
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
