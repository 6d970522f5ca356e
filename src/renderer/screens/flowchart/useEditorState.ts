import { useMemo, useState } from "react";
import type { OutlineStep } from "../../../core/publish/outline.ts";
import { type Reply, walk } from "../../../walk/walk.ts";
import type { FinderPanel, StepPanel, Editor } from "../../ui/editor.ts";
import { stepIdsOf, stepTree, type StepTree, trailTo } from "../../ui/stepTree.ts";
import type { FinderView } from "../../ui/useFinder.ts";
import { useSessionState } from "../../ui/useSessionState.ts";
import { firstUnfolded } from "./layout.ts";
import { isStepPanel } from "./panels.ts";
import { AT_THE_START, findSelection, selectionOf, stepReached } from "./selection.ts";

/** The whole state of the flowchart editor. Panels get the `Editor` part. */
export type EditorState = Editor & {
  tree: StepTree;
  /** From the start down to the selected step, which no fold ever hides. */
  trail: OutlineStep[];
  unfolded: ReadonlySet<string>;
  greyed: ReadonlySet<string>;
  /** A panel about the finder covers the panel about the step. */
  panels: { step: StepPanel; finder?: FinderPanel };
  layout: { outline: boolean; minimap: boolean };
  setLayout: (layout: EditorState["layout"]) => void;
  /** What to bring into view; without a `step`, the selected one. Each request is a new object. */
  cameraRequest: { show: "step" | "branches" | "all"; step?: string };
  toggle: (step: string) => void;
  unfold: (steps: string[]) => void;
  unfoldAll: () => void;
  foldAll: () => void;
  showAll: () => void;
};

export function useEditorState(view: FinderView): EditorState {
  const tree = useMemo(() => stepTree(view.outline), [view.outline]);
  const [selection, setSelection] = useSessionState("selection", () => AT_THE_START);
  const [opened, setOpened] = useSessionState("folds", () => [...firstUnfolded(view.outline)]);
  const [panels, setPanels] = useSessionState<EditorState["panels"]>("panels", () => ({ step: "preview" }));
  const [layout, setLayout] = useSessionState("layout", () => ({ outline: false, minimap: true }));
  const [cameraRequest, requestCamera] = useState<EditorState["cameraRequest"]>({ show: "step" });
  const [greyed, grey] = useState<ReadonlySet<string>>(new Set());

  const { step, replies, position } = useMemo(() => findSelection(view, tree, selection), [view, tree, selection]);
  const trail = useMemo(() => trailTo(tree, step), [tree, step]);
  const unfolded = useMemo(() => new Set(opened), [opened]);

  const unfold = (steps: Iterable<string>) => setOpened((before) => [...new Set([...before, ...steps])]);
  const stand = (on: OutlineStep, after: Reply[]) => setSelection(selectionOf(view, tree, on, after));
  const visit = (on: OutlineStep, after: Reply[]) => {
    stand(on, after);
    requestCamera({ show: "step" });
  };
  const fold = (folding: (id: string) => boolean) => {
    const top = trail.slice(0, -1).find(({ id }) => folding(id));
    if (top) setSelection({ ...selection, trail: stepIdsOf(trailTo(tree, top)) });
    setOpened(opened.filter((id) => !folding(id)));
  };
  const showAll = () => requestCamera({ show: "all" });

  // Branches that an edit has just added are unfolded at once.
  const [known, setKnown] = useState(tree);
  if (known !== tree) {
    setKnown(tree);
    if (step.branches.some(({ id }) => !known.steps.has(id))) {
      unfold([step.id]);
      requestCamera({ show: "branches" });
    }
  }
  if (selection.trail.at(-1) !== step.id) stand(step, replies);
  const hiding = stepIdsOf(trail.slice(0, -1)).filter((id) => !unfolded.has(id));
  if (hiding.length > 0) unfold(hiding);

  return {
    view,
    tree,
    step,
    trail,
    replies,
    position,
    unfolded,
    greyed,
    panels,
    grey,
    unfold,
    layout,
    setLayout,
    cameraRequest,
    showAll,
    toggle(id) {
      if (unfolded.has(id)) fold((each) => each === id);
      else unfold([id]);
      requestCamera({ show: "branches", step: id });
    },
    unfoldAll() {
      unfold(tree.steps.keys());
      showAll();
    },
    foldAll() {
      fold((id) => id !== tree.root.id);
      showAll();
    },
    select(id) {
      const chosen = tree.steps.get(id);
      if (chosen) visit(chosen, chosen === step ? replies : chosen.typical);
    },
    goTo: (next) => visit(stepReached(tree, walk(view.bundle, next)), next),
    open: (panel) => setPanels((before) => (isStepPanel(panel) ? { step: panel } : { ...before, finder: panel })),
  };
}
