import { type Curation, UNTOUCHED } from "../../core/finder/curation.ts";
import type { Fit } from "../../core/finder/fit.ts";
import type { Settings } from "../../core/finder/settings.ts";
import { vetted } from "../../core/finder/vetted.ts";
import { InputError } from "../../core/lib/inputError.ts";
import { isWalkable } from "../../walk/walkable.ts";
import { Malformed, wellFormed } from "./faults.ts";
import { packed, unpacked } from "./pieces.ts";
import type { Project } from "./project.ts";
import { addRevision, readRevision, readVersion, type Revision, sweep } from "./revisions.ts";

export type Finder = { id: number; name: string };

/** A revision, read. `dataRevision` is that of the data which the fit was learned from. */
export type FinderState = { settings: Settings; dataRevision: number; curation: Curation; fit: Fit };

/** Oldest first. */
export function listFinders(project: Project): Finder[] {
  return project.prepare<[], Finder>("SELECT id, name FROM finders ORDER BY id").all();
}

/** The finder of that name or, with no name, the first. */
export function findFinder(project: Project, name?: string): Finder | undefined {
  return project
    .prepare<[string | null], Finder>("SELECT id, name FROM finders WHERE name = coalesce(?, name) ORDER BY id")
    .get(name ?? null);
}

/** The finder as it stands, or one of its named versions. */
export function revisionOf(project: Project, finder: Finder, version?: string): Revision {
  const revision = version === undefined ? readRevision(project, finder.id) : readVersion(project, finder.id, version);
  if (!revision) throw new InputError(`"${finder.name}" has no version "${version}".`);
  const { settings, dataRevision, curation, fit } = revision;
  return { settings, dataRevision, curation, fit };
}

export function stateOf(project: Project, revision: Revision): FinderState {
  return {
    settings: JSON.parse(revision.settings),
    dataRevision: revision.dataRevision,
    curation: curationIn(project, revision),
    fit: fitIn(project, revision),
  };
}

export function curationIn(project: Project, { curation }: Revision): Curation {
  const hers: Curation = { ...UNTOUCHED, ...JSON.parse(unpacked(project, curation)) };
  if (![hers.rules, hers.personas, hers.unwanted].every(Array.isArray)) throw new Malformed("A list is no list.");
  return wellFormed(() => vetted(hers));
}

function fitIn(project: Project, revision: Revision): Fit {
  const fit: Fit = JSON.parse(unpacked(project, revision.fit));
  const isSound = () =>
    isWalkable(fit) &&
    fit.productIds.length === fit.belief.length &&
    new Set(fit.steps.map(({ id }) => id)).size === fit.steps.length &&
    fit.steps.every(({ reply }) => !reply || reply.every(Number.isInteger));
  if (wellFormed(isSound)) return fit;
  throw new Malformed("The steps are no flowchart.");
}

export function readState(project: Project, finder: Finder): FinderState {
  return stateOf(project, revisionOf(project, finder));
}

export function readCuration(project: Project, finder: Finder): Curation {
  return curationIn(project, revisionOf(project, finder));
}

export function addFinder(
  project: Project,
  name: string,
  label: string,
  { settings, dataRevision, curation, fit }: FinderState,
): void {
  const id = Number(project.prepare("INSERT INTO finders (name) VALUES (?)").run(name).lastInsertRowid);
  addRevision(project, id, label, {
    settings: JSON.stringify(settings),
    dataRevision,
    curation: packed(project, curation),
    fit: packed(project, fit),
  });
}

/** Saves a change to the finder, or to one of its versions, as its next revision. One that changes nothing is no step of undo. */
export function saveChange(
  project: Project,
  finder: Finder,
  label: string,
  change: Partial<FinderState>,
  version?: string,
): void {
  const base = revisionOf(project, finder, version);
  const revision = {
    settings: change.settings ? JSON.stringify(change.settings) : base.settings,
    dataRevision: change.dataRevision ?? base.dataRevision,
    curation: change.curation ? packed(project, change.curation) : base.curation,
    fit: change.fit ? packed(project, change.fit) : base.fit,
  };
  if (JSON.stringify(revision) !== JSON.stringify(revisionOf(project, finder)))
    addRevision(project, finder.id, label, revision);
}

export function renameFinder(project: Project, { id }: Finder, name: string): void {
  project.prepare("UPDATE finders SET name = ? WHERE id = ?").run(name, id);
}

export function deleteFinder(project: Project, { id }: Finder): void {
  project.prepare("DELETE FROM finders WHERE id = ?").run(id);
  sweep(project);
}
