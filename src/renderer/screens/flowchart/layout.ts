import { hierarchy, tree } from "d3-hierarchy";
import type { OutlineStep } from "../../../core/publish/outline.ts";

export const CARD = { width: 248, height: 152 };
const GAP = { across: 64, down: 14 };
/** As many cards as fit a laptop's screen at a size that can be read. */
const FIRST_VIEW = { columns: 3, rows: 5 };

export type Placed = { step: OutlineStep; parent?: OutlineStep; x: number; y: number };

/** Left to right, with the start at the origin. */
export function layOut(outline: OutlineStep, unfolded: ReadonlySet<string>): Placed[] {
  const visible = hierarchy(outline, ({ id, branches }) => (unfolded.has(id) ? branches : []));
  const placed = tree<OutlineStep>()
    .nodeSize([CARD.height + GAP.down, CARD.width + GAP.across])
    .separation((a, b) => (a.parent === b.parent ? 1 : 1.12))(visible);
  return placed.descendants().map(({ data, parent, x, y }) => ({ step: data, parent: parent?.data, x: y, y: x }));
}

/** The start, then the busiest steps while there is room. */
export function firstUnfolded(outline: OutlineStep): Set<string> {
  const unfolded = new Set([outline.id]);
  const shallow = hierarchy(outline, ({ branches }) => branches)
    .descendants()
    .filter(({ depth }) => depth > 0 && depth < FIRST_VIEW.columns - 1);
  const height = (steps: Set<string>) => {
    const rows = layOut(outline, steps).map(({ y }) => y);
    return Math.max(...rows) - Math.min(...rows);
  };
  const room = Math.max(height(unfolded), (FIRST_VIEW.rows - 1) * (CARD.height + GAP.down));
  for (const { data } of shallow.toSorted((a, b) => b.data.share - a.data.share)) {
    if (height(new Set([...unfolded, data.id])) <= room) unfolded.add(data.id);
  }
  return unfolded;
}
