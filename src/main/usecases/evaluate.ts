import { createHash } from "node:crypto";
import { evaluateFinder } from "../../core/analysis/verdict/evaluateFinder.ts";
import type { Progress } from "../../core/lib/progress.ts";
import { readCuration, revisionOf } from "../store/finders.ts";
import { readProject } from "../store/project.ts";
import { readFacts, readShop } from "../store/shop.ts";
import { type FinderRequest, openFinder, readFinder } from "./finder.ts";

/** Tests a finder's settings on today's data. It changes nothing. */
export async function evaluate(request: FinderRequest, progress: Progress) {
  progress("Reading the project", 0);
  const opened = openFinder(request);
  const { finder, stale } = opened;
  const shop = readProject(request.path, (project) => readShop(project, finder));
  return { finder: finder.name, stale, ...(await evaluateFinder(shop, finder.settings, opened, progress)) };
}

/** Changes whenever an evaluation could: with the data, the settings, the flowchart, the matches or the rules, but not with the wording. */
export function fingerprintOf(request: FinderRequest): string {
  const tested = readFinder(request, (project, finder) => {
    const { settings, fit } = revisionOf(project, finder);
    const { marks, rules, unwanted, approved, corrections, removed, scope } = readCuration(project, finder);
    const edits = [marks, rules, unwanted, approved, corrections, removed, scope];
    return [request.path, finder, settings, fit, edits, readFacts(project).dataRevision];
  });
  return createHash("sha256").update(JSON.stringify(tested)).digest("hex");
}
