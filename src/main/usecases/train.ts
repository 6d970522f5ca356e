import type { Scope } from "../../core/shop/scope.ts";
import { UNTOUCHED } from "../../core/finder/curation.ts";
import { learnFinder } from "../../core/flowchart/learnFinder.ts";
import { noticeOf } from "../../core/analysis/notice.ts";
import { DEFAULT_FINDER_NAME, DEFAULT_SETTINGS, type Settings } from "../../core/finder/settings.ts";
import { InputError } from "../../core/lib/inputError.ts";
import type { Progress } from "../../core/lib/progress.ts";
import { keptOf } from "../../core/flowchart/kept.ts";
import { marksOn } from "../../core/finder/marks.ts";
import {
  addFinder,
  type Finder,
  type StoredFinder,
  findFinder,
  readState,
  revisionOf,
  saveChange,
} from "../store/finders.ts";
import { changeProject, type Project, readProject } from "../store/project.ts";
import { dropUnusedReadings, saveReadings, type UsedReadings } from "../store/readings.ts";
import { readFacts, readShopWithin } from "../store/shop.ts";

/** `covers` gives the finder a new scope. `regrow` looks for better questions even though these are approved. */
export type TrainRequest = {
  path: string;
  finder?: string;
  covers?: Scope | "all";
  regrow?: boolean;
} & Partial<Settings>;

/** A finder, learned and not yet saved. `basis` says what it was learned on top of, unless it is new. */
export type Proposal = { name: string; state: StoredFinder; readings: UsedReadings; basis?: string; frozenBy?: string };

/** Learns a finder and saves it, making it if it is new. */
export async function train(request: TrainRequest, progress: Progress) {
  const proposal = await propose(request, progress);
  progress("Saving", 1);
  accept(request.path, proposal);
  const { name, frozenBy, state } = proposal;
  return { name, frozenBy, steps: state.fit.steps.length, shoppers: state.fit.shoppers, notice: noticeOf(state.fit) };
}

/** Settings that are not given stay as they were, and so do the edited steps. */
export async function propose(
  { path, finder: wanted, covers, regrow, ...changes }: TrainRequest,
  progress: Progress,
): Promise<Proposal> {
  progress("Reading the project", 0);
  const { finder, before, basis, curation, shop, dataRevision } = readProject(path, (project) => {
    const found = findFinder(project, wanted);
    const state = found && readState(project, found);
    const current = state?.curation ?? UNTOUCHED;
    const scope = covers === "all" ? undefined : (covers ?? current.scope);
    return {
      finder: found,
      before: state,
      basis: found && basisOf(project, found),
      curation: { ...current, scope },
      shop: readShopWithin(project, scope),
      dataRevision: readFacts(project).dataRevision,
    };
  });
  const settings = { ...(before?.settings ?? DEFAULT_SETTINGS), ...changes };
  const frozenBy = regrow ? undefined : curation.approved;
  const fit = await learnFinder(
    shop,
    settings,
    progress,
    before && keptOf(before.fit, curation, frozenBy === undefined),
  );
  const arrived = before ? [...new Set(fit.productIds).difference(new Set(before.fit.productIds))] : [];
  const kept = {
    ...curation,
    marks: marksOn(fit, curation.marks),
    ...(arrived.length > 0 && { newProducts: arrived }),
  };
  const state = { settings, dataRevision, fit, curation: kept };
  return {
    name: finder?.name ?? wanted ?? DEFAULT_FINDER_NAME,
    state,
    readings: shop.readings.used(),
    basis,
    frozenBy,
  };
}

export function accept(path: string, { name, state, readings, basis }: Proposal): void {
  changeProject(path, (project) => {
    const finder = findFinder(project, name);
    const { id } =
      !finder && basis === undefined
        ? addFinder(project, name, "Learn the finder", state)
        : saveLearned(project, finder, basis, "Learn again", state);
    dropUnusedReadings(project, id, readings);
    saveReadings(project, id, readings);
  });
}

/** What learning builds on: the settings, the fit, and all that says which of its steps were edited. */
export function basisOf(project: Project, finder: Finder): string {
  const { settings, fit, curation } = revisionOf(project, finder);
  return settings + fit + curation;
}

/** Learning takes a while, in which another window or the command line may have changed the finder. */
export function saveLearned(
  project: Project,
  finder: Finder | undefined,
  basis: string | undefined,
  label: string,
  state: Partial<StoredFinder>,
): Finder {
  if (!finder || basisOf(project, finder) !== basis)
    throw new InputError("The finder was changed meanwhile, so this was not saved over it. Please do it again.");
  saveChange(project, finder, label, state);
  return finder;
}
