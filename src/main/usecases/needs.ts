import { mineReviews } from "../../core/questions/needs/learnNeeds.ts";
import { withChoices } from "../../core/questions/needs/tagChoices.ts";
import type { MinedReviews } from "../../core/questions/needs/tagList.ts";
import type { Progress } from "../../core/lib/progress.ts";
import { noteDataChanged, readDecision, saveDecision } from "../store/decisions.ts";
import { findFinder, readCuration } from "../store/finders.ts";
import { changeProject, type Project, readProject } from "../store/project.ts";
import { hasReviewTexts, readFacts, readShop } from "../store/shop.ts";
import type { FinderRequest } from "./finder.ts";
import { checkUnchanged } from "./unchanged.ts";
import type { TagChoice, TagChoices } from "../../core/shop/shop.ts";

const NOTHING_MINED: MinedReviews = { english: true, written: 0, reviews: [], tags: [], mentions: new Map() };

/** Mines the reviews that a finder learns from or, before there is one, all of them. */
export async function listNeeds({ path, finder }: FinderRequest, progress: Progress) {
  progress("Reading the project", 0);
  const { shop, source } = readProject(path, (project) => ({
    shop: hasReviewTexts(project) ? readShop(project, findFinder(project, finder)) : undefined,
    source: sourceOf(project, { path, finder }),
  }));
  return { source, mined: shop ? await mineReviews(shop, progress) : NOTHING_MINED };
}

export function readTagChoices(request: FinderRequest): { source: string; choices: TagChoices } {
  return readProject(request.path, (project) => ({
    source: sourceOf(project, request),
    choices: readDecision(project, "tags"),
  }));
}

/**
 * Saves the choices; `was` holds those that the page showed. They move the data's revision but not the reviews,
 * so `before` and `after` name the same ones.
 */
export function chooseTags(
  request: FinderRequest,
  changes: Partial<TagChoices>,
  was?: TagChoice[],
): { before: string; after: string } {
  return changeProject(request.path, (project) => {
    const before = sourceOf(project, request);
    const earlier = readDecision(project, "tags");
    checkUnchanged("this need", withChoices(earlier, { tags: was }), earlier);
    saveDecision(project, "tags", withChoices(earlier, changes));
    noteDataChanged(project);
    return { before, after: sourceOf(project, request) };
  });
}

/** Changes whenever mining could give something else. */
function sourceOf(project: Project, { path, finder: name }: FinderRequest): string {
  const finder = findFinder(project, name);
  return JSON.stringify([path, readFacts(project).dataRevision, finder && readCuration(project, finder).scope]);
}
