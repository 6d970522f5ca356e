import { hierarchy, tree } from "d3-hierarchy";
import type { OutlineStep } from "../../../core/publish/outline.ts";

export const CARD = { width: 248, height: 152 };
/** A step that every shopper goes on to is a row at the foot of the card before it. */
const ROW_HEIGHT = 38;
const GAP = { across: 64, down: 14 };
/** As many cards as fit a laptop's screen at a size that can be read. */
const FIRST_VIEW = { columns: 3, rows: 5 };

export type Placed = { step: OutlineStep; parent?: OutlineStep; x: number; y: number; height: number };

/** The step, and those that follow it with no branching. */
export function runOf(step: OutlineStep): OutlineStep[] {
  return step.branches.length === 1 ? [step, ...runOf(step.branches[0])] : [step];
}

/** Left to right, with the start at the origin. `stackOf` gives the steps that are drawn as one card. */
export function layOut(outline: OutlineStep, unfolded: ReadonlySet<string>, stackOf = runOf): Placed[] {
  const visible = hierarchy(stackOf(outline), (stack) => {
    const { id, branches } = stack[stack.length - 1];
    return unfolded.has(id) ? branches.map(stackOf) : [];
  });
  const heightOf = ({ length }: OutlineStep[]) => CARD.height + (length - 1) * ROW_HEIGHT;
  const placed = tree<OutlineStep[]>()
    .nodeSize([1, CARD.width + GAP.across])
    .separation((a, b) => (heightOf(a.data) + heightOf(b.data)) / 2 + GAP.down * (a.parent === b.parent ? 1 : 2.4))(
    visible,
  );
  return placed.descendants().flatMap(({ data: stack, parent, x: middle, y: x }) => {
    const top = middle - (heightOf(stack) - CARD.height) / 2;
    return stack.map((step, row) =>
      row === 0
        ? { step, parent: parent?.data.at(-1), x, y: top, height: CARD.height }
        : { step, parent: stack[row - 1], x, y: top + CARD.height + (row - 1) * ROW_HEIGHT, height: ROW_HEIGHT },
    );
  });
}

/** The start, then the busiest steps while there is room. */
export function firstUnfolded(outline: OutlineStep): Set<string> {
  const idsOf = (step: OutlineStep) => runOf(step).map(({ id }) => id);
  let unfolded = new Set(idsOf(outline));
  const shallow = hierarchy(outline, (step) => runOf(step).at(-1)?.branches)
    .descendants()
    .filter(({ depth }) => depth > 0 && depth < FIRST_VIEW.columns - 1);
  const height = (steps: Set<string>) => {
    const rows = layOut(outline, steps).map(({ y }) => y);
    return Math.max(...rows) - Math.min(...rows);
  };
  const room = Math.max(height(unfolded), (FIRST_VIEW.rows - 1) * (CARD.height + GAP.down));
  for (const { data } of shallow.toSorted((a, b) => b.data.share - a.data.share)) {
    const more = new Set([...unfolded, ...idsOf(data)]);
    if (height(more) <= room) unfolded = more;
  }
  return unfolded;
}
