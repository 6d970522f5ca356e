import type { OutlineStep } from "../../../core/publish/outline.ts";
import { advance, type Position, type Reply, start, walk } from "../../../walk/walk.ts";
import { stepIdsOf, type StepTree, trailTo } from "../../ui/stepTree.ts";
import type { FinderView } from "../../ui/useFinder.ts";

/** The selected step and the preview's replies, by ids alone, so that they outlast an edit. */
export type Selection = {
  /** From the start down to the step. */
  trail: string[];
  said: { question: string; answers: string[] | null }[];
};

type Finder = Pick<FinderView, "bundle" | "ids">;

export const AT_THE_START: Selection = { trail: [], said: [] };

export function selectionOf({ bundle, ids }: Finder, tree: StepTree, step: OutlineStep, replies: Reply[]): Selection {
  return {
    trail: stepIdsOf(trailTo(tree, step)),
    said: walk(bundle, replies).turns.map(({ screen, reply }) => ({
      question: ids[screen.question].question,
      answers: reply && reply.map((place) => ids[screen.question].answers[screen.answers[place]]),
    })),
  };
}

/** The last step on a shopper's path that the flowchart shows. */
export function stepReached(tree: StepTree, { path }: Position): OutlineStep {
  return [...tree.steps.values()].findLast(({ step }) => path.includes(step)) ?? tree.root;
}

/** What is left of a selection in the finder as it is now: the step or its nearest ancestor, and replies that lead there. */
export function findSelection(finder: Finder, tree: StepTree, { trail, said }: Selection) {
  const step = trail.flatMap((id) => tree.steps.get(id) ?? []).at(-1) ?? tree.root;
  const position =
    positionsAfter(finder, said).findLast((each) => stepReached(tree, each) === step) ??
    walk(finder.bundle, step.typical);
  return { step, position, replies: position.turns.map(({ reply }) => reply) };
}

/** The start, then where each reply leads, up to the first that no longer fits. */
function positionsAfter({ bundle, ids }: Finder, said: Selection["said"]): Position[] {
  const positions = [start(bundle)];
  for (const [turn, { question, answers }] of said.entries()) {
    const screen = positions[turn].pending.at(0);
    if (!screen || ids[screen.question].question !== question) break;
    const offered = screen.answers.map((answer) => ids[screen.question].answers[answer]);
    const reply = answers && answers.map((answer) => offered.indexOf(answer));
    if (reply?.includes(-1)) break;
    positions.push(advance(bundle, positions[turn], reply));
  }
  return positions;
}
