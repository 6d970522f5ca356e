import { noticeOf } from "../../core/finder/notice.ts";
import { DEFAULT_FINDER_NAME, DEFAULT_SETTINGS, type Settings } from "../../core/finder/settings.ts";
import type { Progress } from "../../core/progress.ts";
import { learnFinder } from "../../core/finder/learnFinder.ts";
import { findFinder, saveFit } from "../store/finders.ts";
import { changeProject, readProject } from "../store/project.ts";
import { readFacts, readShop } from "../store/shop.ts";

export type TrainRequest = { path: string; finder?: string } & Partial<Settings>;

/** Learns a finder, making it if it is new. Settings that are not given stay as they were. */
export async function train({ path, finder: wanted, ...changes }: TrainRequest, progress: Progress) {
  progress("Reading the project", 0);
  const { finder, shop, dataRevision } = readProject(path, (project) => ({
    finder: findFinder(project, wanted) ?? { name: wanted ?? DEFAULT_FINDER_NAME, settings: DEFAULT_SETTINGS },
    shop: readShop(project),
    dataRevision: readFacts(project).dataRevision,
  }));
  const settings = { ...finder.settings, ...changes };
  const fit = await learnFinder(shop, settings, progress);
  changeProject(path, (project) => {
    progress("Saving", 1);
    saveFit(project, { name: finder.name, settings }, fit, dataRevision);
  });
  return { name: finder.name, steps: fit.steps.length, shoppers: fit.shoppers, notice: noticeOf(fit) };
}
