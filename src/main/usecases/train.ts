import { type Scope, shopWithin } from "../../core/catalog/scope.ts";
import { learnFinder } from "../../core/finder/learnFinder.ts";
import { noticeOf } from "../../core/finder/notice.ts";
import { DEFAULT_FINDER_NAME, DEFAULT_SETTINGS, type Settings } from "../../core/finder/settings.ts";
import type { Progress } from "../../core/progress.ts";
import { findFinder, readCuration, saveCuration, saveFit } from "../store/finders.ts";
import { changeProject, readProject } from "../store/project.ts";
import { readFacts, readShop } from "../store/shop.ts";

/** `covers` gives the finder a new scope. */
export type TrainRequest = { path: string; finder?: string; covers?: Scope | "all" } & Partial<Settings>;

/** Learns a finder, making it if it is new. Settings that are not given stay as they were. */
export async function train({ path, finder: wanted, covers, ...changes }: TrainRequest, progress: Progress) {
  progress("Reading the project", 0);
  const scope = covers === "all" ? undefined : covers;
  const { finder, shop, dataRevision } = readProject(path, (project) => {
    const found = findFinder(project, wanted);
    return {
      finder: found ?? { name: wanted ?? DEFAULT_FINDER_NAME, settings: DEFAULT_SETTINGS },
      shop: covers === undefined ? readShop(project, found) : shopWithin(readShop(project), scope),
      dataRevision: readFacts(project).dataRevision,
    };
  });
  const settings = { ...finder.settings, ...changes };
  const fit = await learnFinder(shop, settings, progress);
  changeProject(path, (project) => {
    progress("Saving", 1);
    const saved = saveFit(project, { name: finder.name, settings }, fit, dataRevision);
    if (covers !== undefined) saveCuration(project, saved, { ...readCuration(project, saved), scope });
  });
  return { name: finder.name, steps: fit.steps.length, shoppers: fit.shoppers, notice: noticeOf(fit) };
}
