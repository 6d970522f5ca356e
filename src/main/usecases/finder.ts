import { catalogWithin } from "../../core/catalog/scope.ts";
import type { Curation } from "../../core/finder/curation.ts";
import { toBundle } from "../../core/finder/toBundle.ts";
import { InputError } from "../../core/inputError.ts";
import { findFinder, type Finder, listFinders, readCuration, readFit, saveCuration } from "../store/finders.ts";
import { changeProject, type Project, readProject } from "../store/project.ts";
import { readCatalog, readFacts } from "../store/shop.ts";

/** A finder of a project; with no name, its first. With a `version`, as it was when she named that. */
export type FinderRequest = { path: string; finder?: string; version?: string };

export type OpenFinder = ReturnType<typeof openFinder>;

/** The finder as it ships. `stale` says that data was imported after it was trained. */
export function openFinder({ path, finder: name }: FinderRequest) {
  return readProject(path, (project) => {
    const finder = trainedFinder(project, name);
    const { fit, dataRevision } = readFit(project, finder);
    const facts = readFacts(project);
    const curation = readCuration(project, finder);
    const storefront = {
      ...catalogWithin(readCatalog(project), curation.scope),
      title: finder.name,
      madeUp: facts.madeUp,
    };
    const bundle = toBundle(fit, curation, storefront);
    return { finder, fit, curation, storefront, bundle, stale: dataRevision !== facts.dataRevision };
  });
}

/** Saves one edit, which is one step of undo. `label` names it in a few words: "Reword a question". */
export function curate(request: FinderRequest, _label: string, edit: (curation: Curation) => Partial<Curation>): void {
  changeProject(request.path, (project) => {
    const finder = trainedFinder(project, request.finder);
    const curation = readCuration(project, finder);
    saveCuration(project, finder, { ...curation, ...edit(curation) });
  });
}

export function trainedFinder(project: Project, name?: string): Finder {
  const finder = findFinder(project, name);
  if (finder) return finder;
  const names = listFinders(project).map((other) => `"${other.name}"`);
  throw new InputError(
    names.length > 0
      ? `There is no finder "${name}". There is: ${names.join(", ")}.`
      : "This project has no finder yet. Train it first.",
  );
}
