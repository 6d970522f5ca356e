import { useReactFlow } from "@xyflow/react";
import { useShapeActions } from "../editing/useShapeActions.ts";
import type { Action } from "../../ui/action.ts";
import { focusPanel, focusSearch, focusStep } from "./focus.ts";
import { movesOf } from "./moves.ts";
import { PANELS } from "./panels.ts";
import type { Frame } from "./useEditorState.ts";

export type Commands = ReturnType<typeof useCommands>;

/** Everything that she can do in the studio's frame. Buttons, menus, keys and the sheet of keys all come from here. */
export function useCommands(frame: Frame, showKeys: () => void) {
  const flow = useReactFlow();
  const { layout, setLayout } = frame;
  const inChart = (run: () => unknown) => (layout.outline ? undefined : () => void run());
  const view = {
    search: { label: "Search", keys: "mod+F", run: focusSearch },
    outline: {
      label: "Chart or outline",
      keys: "shift+O",
      run: () => setLayout({ ...layout, outline: !layout.outline }),
    },
    unfoldAll: { label: "Unfold all", keys: "shift+U", run: frame.unfoldAll },
    foldAll: { label: "Fold all", keys: "shift+F", run: frame.foldAll },
    zoomIn: { label: "Zoom in", keys: "plus", run: inChart(() => flow.zoomIn()) },
    zoomOut: { label: "Zoom out", keys: "minus", run: inChart(() => flow.zoomOut()) },
    fit: { label: "Fit to the window", keys: "0", run: inChart(frame.showAll) },
    minimap: {
      label: "Minimap",
      keys: "shift+M",
      run: inChart(() => setLayout({ ...layout, minimap: !layout.minimap })),
    },
    keys: { label: "Keys and signs", keys: "?", run: showKeys },
  } satisfies Record<string, Action>;

  return {
    view,
    moves: [...movesOf(frame), { label: "Into the panel", keys: "Enter", run: focusPanel }],
    leavePanel: { label: "From the panel back to the step", keys: "Escape", run: focusStep },
    edits: useShapeActions(frame),
    panels: PANELS.map(({ name, label, keys }) => ({ label, keys, run: () => frame.open(name) })),
  };
}
