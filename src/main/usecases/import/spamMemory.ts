import { digest } from "../../lib/digest.ts";
import { readDecision, saveDecision } from "../../store/decisions.ts";
import type { Project } from "../../store/project.ts";
import type { Table } from "../../sources/files/table.ts";

type Listed = { withdrawn: boolean; product?: number; date: string | null; content: () => unknown };

/**
 * Remembers the reviews that an export shows as withdrawn, so that an older one cannot bring them back. Where one file
 * has a review both ways, as after a double click, it stands.
 */
export function spamMemory(project: Project, { rowNumbers }: Table, listedOn: (row: number) => Listed) {
  const placeOf = ({ product, date }: Listed) => `${product} ${date} `;
  const markOf = (listed: Listed) => placeOf(listed) + digest(JSON.stringify(listed.content()));
  const stored = readDecision(project, "withdrawn reviews");
  const here = new Set<string>();
  for (let row = 0; row < rowNumbers.length; row++) {
    const listed = listedOn(row);
    if (listed.withdrawn && listed.product !== undefined) here.add(markOf(listed));
  }
  const marks = new Set([...stored, ...here]);
  // So that few rows need a digest.
  const places = new Set(marks.values().map((mark) => mark.replace(/\S+$/, "")));

  return {
    /** Of a row that is not itself withdrawn. */
    wasWithdrawn(row: number): boolean {
      const listed = places.size > 0 && listedOn(row);
      if (!listed || !places.has(placeOf(listed))) return false;
      const mark = markOf(listed);
      if (here.has(mark)) marks.delete(mark);
      return marks.has(mark);
    },

    /** Says whether anything changed. */
    save(): boolean {
      const changed = marks.size !== stored.length || stored.some((mark) => !marks.has(mark));
      if (changed) saveDecision(project, "withdrawn reviews", [...marks].toSorted());
      return changed;
    },
  };
}
