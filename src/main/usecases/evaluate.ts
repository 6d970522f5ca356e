import { createHash } from "node:crypto";
import { evaluateFinder } from "../../core/evaluate/evaluateFinder.ts";
import type { Progress } from "../../core/progress.ts";
import { readFit } from "../store/finders.ts";
import { readProject } from "../store/project.ts";
import { readFacts, readShop } from "../store/shop.ts";
import { type FinderRequest, openFinder, trainedFinder } from "./finder.ts";

/** Tests a finder's settings on today's data. It changes nothing. */
export async function evaluate(request: FinderRequest, progress: Progress) {
  progress("Reading the project", 0);
  const { finder, bundle, fit, stale } = openFinder(request);
  const shop = readProject(request.path, (project) => readShop(project, finder));
  return { finder: finder.name, stale, ...(await evaluateFinder(shop, finder.settings, { bundle, fit }, progress)) };
}

/** Changes whenever an evaluation could: with the data, the settings or the fit, but not with her wording. */
export function fingerprintOf(request: FinderRequest): string {
  const tested = readProject(request.path, (project) => {
    const finder = trainedFinder(project, request.finder);
    return [request.path, finder, readFit(project, finder).fit, readFacts(project).dataRevision];
  });
  return createHash("sha256").update(JSON.stringify(tested)).digest("hex");
}
