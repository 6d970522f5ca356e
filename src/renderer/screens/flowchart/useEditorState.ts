import { useMemo, useState } from "react";
import type { OutlineStep } from "../../../core/publish/outline.ts";
import { type Reply, walk } from "../../../walk/walk.ts";
import type { FinderView, OpenProject } from "../../ui/openProject.ts";
import { firstUnfolded } from "./layout.ts";
import { isStepPanel } from "./panels.ts";
import { AT_THE_START, findSelection, selectionOf, stepReached } from "./selection.ts";
import { stepIdsOf, type StepTree, stepTree, trailTo } from "../../ui/stepTree.ts";
import type { FinderPanel, StepPanel, Studio } from "../../ui/editor.ts";
import { useKept } from "../../ui/useSessionState.ts";

/** All that the frame knows. Panels get the `Studio` part. */
export type Frame = Studio & {
  tree: StepTree;
  /** From the start down to the selected step, which no fold ever hides. */
  trail: OutlineStep[];
  unfolded: ReadonlySet<string>;
  greyed: ReadonlySet<string>;
  /** A finder's panel lies over the step's. */
  panels: { step: StepPanel; finder?: FinderPanel };
  layout: { outline: boolean; minimap: boolean };
  setLayout: (layout: Frame["layout"]) => void;
  /** What she last asked to see; without a `step`, the selected one. Each asking is a new object. */
  cue: { show: "step" | "branches" | "all"; step?: string };
  toggle: (step: string) => void;
  unfold: (steps: string[]) => void;
  unfoldAll: () => void;
  foldAll: () => void;
  showAll: () => void;
};

export function useStudio(project: OpenProject, view: FinderView): Frame {
  const tree = useMemo(() => stepTree(view.outline), [view.outline]);
  const [selection, setSelection] = useKept(project, "selection", () => AT_THE_START);
  const [opened, setOpened] = useKept(project, "folds", () => [...firstUnfolded(view.outline)]);
  const [panels, setPanels] = useKept<Frame["panels"]>(project, "panels", () => ({ step: "preview" }));
  const [layout, setLayout] = useKept(project, "layout", () => ({ outline: false, minimap: true }));
  const [cue, setCue] = useState<Frame["cue"]>({ show: "step" });
  const [greyed, grey] = useState<ReadonlySet<string>>(new Set());

  const { step, replies, position } = useMemo(() => findSelection(view, tree, selection), [view, tree, selection]);
  const trail = useMemo(() => trailTo(tree, step), [tree, step]);
  const unfolded = useMemo(() => new Set(opened), [opened]);

  const unfold = (steps: Iterable<string>) => setOpened((before) => [...new Set([...before, ...steps])]);
  const stand = (on: OutlineStep, after: Reply[]) => setSelection(selectionOf(view, tree, on, after));
  const visit = (on: OutlineStep, after: Reply[]) => {
    stand(on, after);
    setCue({ show: "step" });
  };
  const fold = (folding: (id: string) => boolean) => {
    const top = trail.slice(0, -1).find(({ id }) => folding(id));
    if (top) setSelection({ ...selection, trail: stepIdsOf(trailTo(tree, top)) });
    setOpened(opened.filter((id) => !folding(id)));
  };
  const showAll = () => setCue({ show: "all" });

  // What she has just grown or swapped in is shown at once.
  const [known, setKnown] = useState(tree);
  if (known !== tree) {
    setKnown(tree);
    if (step.branches.some(({ id }) => !known.steps.has(id))) {
      unfold([step.id]);
      setCue({ show: "branches" });
    }
  }
  if (selection.trail.at(-1) !== step.id) stand(step, replies);
  const hiding = stepIdsOf(trail.slice(0, -1)).filter((id) => !unfolded.has(id));
  if (hiding.length > 0) unfold(hiding);

  return {
    project,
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
    cue,
    showAll,
    toggle(id) {
      if (unfolded.has(id)) fold((each) => each === id);
      else unfold([id]);
      setCue({ show: "branches", step: id });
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
