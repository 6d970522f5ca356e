import { digest } from "../../lib/digest.ts";
import { readDecision, saveDecision } from "../../store/decisions.ts";
import type { Project } from "../../store/project.ts";
import type { Table } from "../../sources/files/table.ts";

/** `about` is the row of its product or, below zero, that of a mention which matches none. */
type Listed = { about: number; date: string | null; content: () => unknown };

/**
 * Remembers the reviews that an export shows as withdrawn, so that an older one cannot bring them back. Where one file
 * has a review both ways, as after a double click, it stands.
 */
export function spamMemory(
  project: Project,
  { rowNumbers }: Table,
  isWithdrawn: (row: number) => boolean,
  listedOn: (row: number) => Listed,
) {
  const placeOf = ({ about, date }: Listed) => `${about} ${date} `;
  const markOf = (listed: Listed) => placeOf(listed) + digest(JSON.stringify(listed.content()));
  const stored = readDecision(project, "withdrawn reviews");
  const here = new Set<string>();
  for (let row = 0; row < rowNumbers.length; row++) if (isWithdrawn(row)) here.add(markOf(listedOn(row)));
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

/** Carries the memory over to the products, by row, that these mentions now stand for. */
export function moveSpamMemory(project: Project, products: Map<number, number | null>): void {
  const stored = readDecision(project, "withdrawn reviews");
  const moved = stored.map((mark) =>
    mark.replace(/^-(\d+)/, (was, mention) => `${products.get(Number(mention)) ?? was}`),
  );
  if (stored.length > 0) saveDecision(project, "withdrawn reviews", [...new Set(moved)].toSorted());
}
