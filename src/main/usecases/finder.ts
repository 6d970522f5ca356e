import { catalogWithin } from "../../core/shop/scope.ts";
import type { Curation } from "../../core/finder/curation.ts";
import { outlineOf, type OutlineStep } from "../../core/publish/outline.ts";
import { toBundle } from "../../core/publish/toBundle.ts";
import { InputError } from "../../core/lib/inputError.ts";
import { withoutRuledOut } from "../../core/publish/rules/ruledOut.ts";
import { notesOf, shownFit } from "../../core/finder/marks.ts";
import {
  deleteFinder,
  type Finder,
  type StoredFinder,
  findFinder,
  listFinders,
  readCuration,
  renameFinder,
  revisionOf,
  saveChange,
  stateOf,
} from "../store/finders.ts";
import { changeProject, type Project, readProject } from "../store/project.ts";
import { readReviewTotals } from "../store/reviewTotals.ts";
import { readCatalog, readFacts } from "../store/shop.ts";
import { cached } from "../lib/cache.ts";

/** A finder of a project; with no name, its first. With a `version`, as it was saved under that name. */
export type FinderRequest = { path: string; finder?: string; version?: string };

export type OpenFinder = ReturnType<typeof opened>;

/** The finder as it ships. Several screens ask for it after each edit, and share what they get. */
export function openFinder(request: FinderRequest): OpenFinder {
  return readFinder(request, (project, finder) => {
    const revision = revisionOf(project, finder, request.version);
    return cached("openFinder", [request.path, finder, revision, readFacts(project)], () =>
      opened(project, finder, stateOf(project, revision)),
    );
  });
}

/** `fit` is without the pruned branches, and `whole` with it. `stale` says that data was imported after it was learned. */
export function opened(
  project: Project,
  finder: Finder,
  { settings, dataRevision, curation, fit: whole }: StoredFinder,
) {
  const facts = readFacts(project);
  const catalog = cached("catalog", [project.name, facts, curation.scope], () => ({
    ...catalogWithin(readCatalog(project), curation.scope),
    reviews: readReviewTotals(project),
  }));
  const storefront = withoutRuledOut(
    { ...catalog, title: finder.name, madeUp: facts.madeUp, maxQuestions: settings.maxQuestions },
    curation.rules,
  );
  const fit = shownFit(whole, curation.marks);
  const bundle = toBundle(fit, curation, storefront);
  return {
    finder: { ...finder, settings },
    fit,
    whole,
    curation,
    storefront,
    bundle,
    dataRevision: facts.dataRevision,
    stale: dataRevision !== facts.dataRevision,
  };
}

export function outlineWithMarks({ bundle, fit, whole, curation }: OpenFinder): OutlineStep {
  return outlineOf(bundle, fit, notesOf(whole, curation.marks));
}

/**
 * Saves one edit, which is one step of undo. `label` names it in a few words: "Reword a question". Whatever `edit` reads,
 * `openFinder` too, cannot change before it is saved.
 */
export function curate(request: FinderRequest, label: string, edit: (curation: Curation) => Partial<Curation>): void {
  changeFinder(request, (project, finder) => {
    const curation = readCuration(project, finder);
    saveChange(project, finder, label, { curation: { ...curation, ...edit(curation) } });
  });
}

export function readFinder<T>({ path, finder }: FinderRequest, work: (project: Project, finder: Finder) => T): T {
  return readProject(path, (project) => work(project, trainedFinder(project, finder)));
}

export function changeFinder<T>({ path, finder }: FinderRequest, work: (project: Project, finder: Finder) => T): T {
  return changeProject(path, (project) => work(project, trainedFinder(project, finder)));
}

function trainedFinder(project: Project, name?: string): Finder {
  const finder = findFinder(project, name);
  if (finder) return finder;
  const names = listFinders(project).map((other) => `"${other.name}"`);
  throw new InputError(
    names.length > 0
      ? `There is no finder "${name}". There is: ${names.join(", ")}.`
      : "This project has no finder yet. Train it first.",
  );
}

export function rename(request: FinderRequest, name: string): void {
  changeFinder(request, (project, finder) => {
    if ((findFinder(project, name) ?? finder).id !== finder.id)
      throw new InputError("You have a finder of this name already.");
    renameFinder(project, finder, name);
  });
}

export function discard(request: FinderRequest): void {
  changeFinder(request, deleteFinder);
}
