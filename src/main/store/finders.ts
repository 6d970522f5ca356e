import { isDeepStrictEqual } from "node:util";
import type { Curation } from "../../core/finder/curation.ts";
import { type Fit, fitSchema } from "../../core/finder/fit.ts";
import type { Settings } from "../../core/finder/settings.ts";
import { InputError } from "../../core/lib/inputError.ts";
import { withCurrentIds } from "./formerListings.ts";
import { storeInPieces, joinPieces } from "./pieces.ts";
import type { Project } from "./project.ts";
import { addRevision, readRevision, readVersion, type Revision, sweep } from "./revisions.ts";
import { checkStorable, checkStored, parseStored } from "./json.ts";
import { curationSchema, settingsSchema } from "../../core/finder/schemas.ts";

export type Finder = { id: number; name: string };

/** A revision, read. `dataRevision` is that of the data which the fit was learned from. */
export type StoredFinder = { settings: Settings; dataRevision: number; curation: Curation; fit: Fit };

/** Reading drops a key that the schema lacks, so saving refuses one. */
const wholeCuration = curationSchema.strict();

/** The keys under which a curation holds products' ids. */
const PRODUCT_IDS = ["product", "products", "shows", "hides", "confirmed", "rejected", "newProducts"];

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

export function stateOf(project: Project, revision: Revision): StoredFinder {
  return {
    settings: checkStored(settingsSchema, parseStored(revision.settings)),
    dataRevision: revision.dataRevision,
    curation: curationIn(project, revision),
    fit: fitIn(project, revision),
  };
}

export function curationIn(project: Project, { curation }: Revision): Curation {
  return checkStored(curationSchema, withCurrentIds(project, parseStored(joinPieces(project, curation)), PRODUCT_IDS));
}

/** As it was stored, and not zod's copy: with its keys in another order, unchanged pieces would be stored again. */
function fitIn(project: Project, revision: Revision): Fit {
  const fit: Fit = parseStored(joinPieces(project, revision.fit));
  checkStored(fitSchema, fit);
  return withCurrentIds(project, fit, ["productIds"]);
}

export function readState(project: Project, finder: Finder): StoredFinder {
  return stateOf(project, revisionOf(project, finder));
}

export function readCuration(project: Project, finder: Finder): Curation {
  return curationIn(project, revisionOf(project, finder));
}

export function addFinder(
  project: Project,
  name: string,
  label: string,
  { settings, dataRevision, curation, fit }: StoredFinder,
): Finder {
  const id = Number(project.prepare("INSERT INTO finders (name) VALUES (?)").run(name).lastInsertRowid);
  addRevision(project, id, label, {
    settings: JSON.stringify(checkStorable(settingsSchema, settings)),
    dataRevision,
    curation: storeInPieces(project, checkStorable(wholeCuration, curation)),
    fit: storeInPieces(project, checkStorable(fitSchema, fit)),
  });
  return { id, name };
}

/** Saves a change to the finder, or to one of its versions, as its next revision. One that changes nothing is no step of undo. */
export function saveChange(
  project: Project,
  finder: Finder,
  label: string,
  change: Partial<StoredFinder>,
  version?: string,
): void {
  const [base, current] = [revisionOf(project, finder, version), revisionOf(project, finder)];
  const { settings, dataRevision = base.dataRevision, curation, fit } = change;
  // Reading a curation puts its keys in order, so equal ones may differ as stored.
  const packedCuration = (changed: Curation) =>
    JSON.stringify(curationSchema.parse(changed)) === JSON.stringify(curationIn(project, current))
      ? current.curation
      : storeInPieces(project, changed);
  const revision = {
    settings: settings ? JSON.stringify(checkStorable(settingsSchema, settings)) : base.settings,
    dataRevision,
    curation: curation ? packedCuration(checkStorable(wholeCuration, curation)) : base.curation,
    fit: fit ? storeInPieces(project, checkStorable(fitSchema, fit)) : base.fit,
  };
  if (!isDeepStrictEqual(revision, current)) addRevision(project, finder.id, label, revision);
}

export function renameFinder(project: Project, { id }: Finder, name: string): void {
  project.prepare("UPDATE finders SET name = ? WHERE id = ?").run(name, id);
}

export function deleteFinder(project: Project, { id }: Finder): void {
  project.prepare("DELETE FROM finders WHERE id = ?").run(id);
  sweep(project);
}
