import { catalogWithin } from "../../core/catalog/scope.ts";
import { reworded, type Wording } from "../../core/finder/curation.ts";
import { toBundle } from "../../core/finder/toBundle.ts";
import { InputError } from "../../core/inputError.ts";
import { findFinder, type Finder, listFinders, readCuration, readFit, saveCuration } from "../store/finders.ts";
import { changeProject, type Project, readProject } from "../store/project.ts";
import { readCatalog, readFacts } from "../store/shop.ts";

/** A finder of a project; with no name, its first. */
export type FinderRequest = { path: string; finder?: string };

/** The finder as it ships. `stale` says that data was imported after it was trained. */
export function openFinder({ path, finder: name }: FinderRequest) {
  return readProject(path, (project) => {
    const finder = trainedFinder(project, name);
    const { fit, dataRevision } = readFit(project, finder);
    const facts = readFacts(project);
    const curation = readCuration(project, finder);
    const bundle = toBundle(fit, curation, {
      ...catalogWithin(readCatalog(project), curation.scope),
      title: finder.name,
      madeUp: facts.madeUp,
    });
    return { finder, fit, curation, bundle, stale: dataRevision !== facts.dataRevision };
  });
}

export function reword({ path, finder: name }: FinderRequest, question: string, wording: Wording): void {
  changeProject(path, (project) => {
    const finder = trainedFinder(project, name);
    saveCuration(project, finder, reworded(readCuration(project, finder), question, wording));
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
