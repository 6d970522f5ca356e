import { type Curation, UNTOUCHED } from "../../core/finder/curation.ts";
import type { Settings } from "../../core/finder/settings.ts";
import type { Fit } from "../../core/finder/fit.ts";
import { queryJson } from "./json.ts";
import type { Project } from "./project.ts";

export type Finder = { id: number; name: string; settings: Settings };

const FINDER = "json_object('id', id, 'name', name, 'settings', json(settings))";

/** Oldest first. */
export function listFinders(project: Project): Finder[] {
  return queryJson(project, `SELECT json_group_array(${FINDER} ORDER BY id) FROM finders`);
}

/** The finder of that name or, with no name, the first. */
export function findFinder(project: Project, name?: string): Finder | null {
  return queryJson(project, `SELECT ${FINDER} FROM finders WHERE name = coalesce(?, name) ORDER BY id`, name ?? null);
}

/** Saves what was learned, making the finder if it is new. Her curation is not touched. */
export function saveFit(
  project: Project,
  { name, settings }: Omit<Finder, "id">,
  fit: Fit,
  dataRevision: number,
): Finder {
  const id = project
    .prepare(
      "INSERT INTO finders (name, settings) VALUES (?, ?) ON CONFLICT DO UPDATE SET settings = excluded.settings RETURNING id",
    )
    .pluck()
    .get(name, JSON.stringify(settings));
  project.prepare("REPLACE INTO fits VALUES (?, ?, ?)").run(id, dataRevision, JSON.stringify(fit));
  return { id: Number(id), name, settings };
}

export function readFit(project: Project, { id }: Finder): { fit: Fit; dataRevision: number } {
  return {
    fit: queryJson(project, "SELECT fit FROM fits WHERE finder = ?", id),
    dataRevision: Number(project.prepare("SELECT data_revision FROM fits WHERE finder = ?").pluck().get(id)),
  };
}

export function readCuration(project: Project, { id }: Finder): Curation {
  return {
    ...UNTOUCHED,
    ...queryJson<Partial<Curation> | null>(
      project,
      "SELECT curation FROM curations WHERE finder = ? ORDER BY revision DESC",
      id,
    ),
  };
}

export function saveCuration(project: Project, { id }: Finder, curation: Curation): void {
  project.prepare("INSERT INTO curations (finder, curation) VALUES (?, ?)").run(id, JSON.stringify(curation));
}
