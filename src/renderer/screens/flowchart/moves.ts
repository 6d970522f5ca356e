import type { OutlineStep } from "../../../core/publish/outline.ts";
import type { UserAction } from "../../ui/keys.ts";
import { shownSteps, stepIdsOf } from "../../ui/stepTree.ts";
import { layOut } from "./layout.ts";
import type { EditorState } from "./useEditorState.ts";

/** The keys that move the selection. In the outline they are those of the ARIA tree pattern; in the chart they follow the picture. */
export function movesOf(editor: EditorState): UserAction[] {
  const { tree, step, unfolded } = editor;
  const outline = editor.layout.outline;
  const parent = tree.parents.get(step.id);
  const branching = step.branches.length > 0;
  const open = branching && unfolded.has(step.id);
  const toggle = () => branching && editor.toggle(step.id);
  const select = (next: OutlineStep | undefined) => editor.select((next ?? step).id);
  const neighbour = (offset: number) => {
    const placed = outline ? [] : layOut(tree.root, unfolded);
    const { x } = placed.find((card) => card.step === step) ?? {};
    const column = placed.filter((card) => card.x === x).toSorted((a, b) => a.y - b.y);
    const line = outline ? shownSteps(tree.root, unfolded) : column.map((card) => card.step);
    return line[line.indexOf(step) + offset];
  };
  const nearestBranch = step.branches[Math.floor((step.branches.length - 1) / 2)];

  return [
    { label: "The step above", keys: "ArrowUp", run: () => select(neighbour(-1)) },
    { label: "The step below", keys: "ArrowDown", run: () => select(neighbour(1)) },
    outline
      ? {
          label: "Unfold, then the first branch",
          keys: "ArrowRight",
          run: () => (open ? select(step.branches[0]) : toggle()),
        }
      : { label: "On to a branch", keys: "ArrowRight", run: () => select(nearestBranch) },
    outline
      ? { label: "Fold, then the step before", keys: "ArrowLeft", run: () => (open ? toggle() : select(parent)) }
      : { label: "Back to the step before", keys: "ArrowLeft", run: () => select(parent) },
    { label: "The start", keys: "Home", run: () => select(tree.root) },
    { label: "The last step shown", keys: "End", run: () => select(shownSteps(tree.root, unfolded).at(-1)) },
    { label: "Fold or unfold", keys: "space", run: toggle },
    {
      label: "Unfold it and its neighbours",
      keys: "asterisk",
      run: () => editor.unfold(stepIdsOf(parent?.branches ?? [step])),
    },
  ];
}
