import { sweepPieces } from "./pieces.ts";
import type { Project } from "./project.ts";

/** A finder as it stood at one time. Its three JSON parts are as stored, so equal text means an equal part. */
export type Revision = { settings: string; dataRevision: number; curation: string; fit: string };

export type Version = { name: string; saved: string };

/** Undo goes back this many steps, and over this many imports: each retraining holds a whole table of evidence. */
const MOST_UNDONE = { steps: 1000, imports: 24 };

const REVISION = "settings, data_revision AS dataRevision, curation, fit";
const IN_LINE = "finder = @finder AND version IS NULL";

/** The current revision or, `back` steps from it, an earlier one. */
export function readRevision(project: Project, finder: number, back = 0) {
  return project
    .prepare<object, Revision & { label: string }>(
      `SELECT label, ${REVISION} FROM revisions WHERE ${IN_LINE} AND NOT undone ORDER BY id DESC LIMIT 1 OFFSET @back`,
    )
    .get({ finder, back });
}

/** One more step of undo. What was undone can no longer be redone. */
export function addRevision(project: Project, finder: number, label: string, revision: Revision): void {
  const { changes } = project
    .prepare(
      `DELETE FROM revisions WHERE ${IN_LINE} AND (undone
         OR id <= (SELECT id FROM revisions WHERE ${IN_LINE} AND NOT undone ORDER BY id DESC LIMIT 1 OFFSET @steps)
         OR id <= (SELECT max(id) AS last FROM revisions WHERE ${IN_LINE} AND NOT undone GROUP BY data_revision ORDER BY last DESC LIMIT 1 OFFSET @imports))`,
    )
    .run({ finder, ...MOST_UNDONE });
  insert(project, finder, label, null, revision);
  if (changes > 0) sweep(project);
}

/** The labels of the steps that Undo and Redo would take. */
export function undoAndRedo(project: Project, finder: number): { undo?: string; redo?: string } {
  return {
    undo: readRevision(project, finder, 1) && readRevision(project, finder)?.label,
    redo: project
      .prepare<object, string>(`SELECT label FROM revisions WHERE ${IN_LINE} AND undone ORDER BY id`)
      .pluck()
      .get({ finder }),
  };
}

export function stepHistory(project: Project, finder: number, way: "undo" | "redo"): void {
  if (undoAndRedo(project, finder)[way] === undefined) return;
  const next =
    way === "undo"
      ? `SELECT max(id) FROM revisions WHERE ${IN_LINE} AND NOT undone`
      : `SELECT min(id) FROM revisions WHERE ${IN_LINE} AND undone`;
  project.prepare(`UPDATE revisions SET undone = NOT undone WHERE id = (${next})`).run({ finder });
}

/** Newest first. */
export function listVersions(project: Project, finder: number): Version[] {
  return project
    .prepare<[number], Version>(
      "SELECT version AS name, saved FROM revisions WHERE finder = ? AND version IS NOT NULL ORDER BY id DESC",
    )
    .all(finder);
}

export function readVersion(project: Project, finder: number, name: string) {
  return project
    .prepare<[number, string], Revision>(`SELECT ${REVISION} FROM revisions WHERE finder = ? AND version = ?`)
    .get(finder, name);
}

export function addVersion(project: Project, finder: number, name: string, revision: Revision): void {
  insert(project, finder, name, name, revision);
}

export function deleteVersion(project: Project, finder: number, name: string): void {
  project.prepare("DELETE FROM revisions WHERE finder = ? AND version = ?").run(finder, name);
  sweep(project);
}

export function sweep(project: Project): void {
  sweepPieces(project, project.prepare<[], string>("SELECT curation || fit FROM revisions").pluck().all());
}

function insert(
  project: Project,
  finder: number,
  label: string,
  version: string | null,
  { settings, dataRevision, curation, fit }: Revision,
): void {
  project
    .prepare(
      "INSERT INTO revisions (finder, label, version, settings, data_revision, curation, fit) VALUES (?, ?, ?, ?, ?, ?, ?)",
    )
    .run(finder, label, version, settings, dataRevision, curation, fit);
}
