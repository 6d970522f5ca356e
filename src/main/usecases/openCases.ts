import { casesOf } from "../../core/cases/casesOf.ts";
import type { Progress } from "../../core/lib/progress.ts";
import { readCaseHistory, readKeptCases } from "../store/cases.ts";
import { listFinders } from "../store/finders.ts";
import { type Project, readProject } from "../store/project.ts";
import { readFacts } from "../store/shop.ts";
import { type FinderRequest, openFinder } from "./finder.ts";
import { cached } from "../lib/cache.ts";

export type OpenCases = ReturnType<typeof loaded>;

/** Runs `work` on the shop's cases, which are read once and then kept for as long as nothing changes them. */
export function withCases<T>(request: FinderRequest, progress: Progress, work: (cases: OpenCases) => T): T {
  return readProject(request.path, (project) => work(loaded(project, request, progress)));
}

/** Cases need no finder, but one that is there lends its tags and its rules. */
function loaded(project: Project, { path, finder: name }: FinderRequest, progress: Progress) {
  const finder = listFinders(project).length > 0 ? openFinder({ path, finder: name }) : undefined;
  const questions = finder?.fit.questions.filter(({ source }) => source === "reviews" || source === "own") ?? [];
  const asked = questions.map(({ text, answers }) => [
    text,
    answers.map(({ id, label, phrases }) => [id, label, phrases]),
  ]);
  const revision = readFacts(project).dataRevision;
  const key = [path, revision, readKeptCases(project).map(({ row }) => row), asked];
  const cases = cached("cases", key, () => {
    progress("Reading past cases", 0);
    return casesOf(readCaseHistory(project), questions, progress);
  });
  return { ...cases, project, finder, revision, key };
}
