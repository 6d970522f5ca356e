import { withEditedQuestions, trainingDataOf } from "../../core/flowchart/learnFinder.ts";
import type { Progress } from "../../core/lib/progress.ts";
import { planOf } from "../../core/finder/plan.ts";
import { trainingContextOf } from "../../core/flowchart/trainingContext.ts";
import { type StoredFinder, revisionOf, stateOf } from "../store/finders.ts";
import type { Project } from "../store/project.ts";
import { readFacts, readShopWithin } from "../store/shop.ts";
import { type FinderRequest, readFinder } from "./finder.ts";
import { basisOf } from "./train.ts";
import type { TrainingData } from "../../core/ranking/method.ts";
import { cached } from "../lib/cache.ts";

/** Today's data for a finder. `key` changes whenever it, or the way to learn from it, does. */
export function shopFor(project: Project, { curation: { scope }, settings }: StoredFinder) {
  const data = [project.name, readFacts(project), scope];
  return { shop: cached("shop", data, () => readShopWithin(project, scope)), key: [data, settings] };
}

/** A finder with all that editing it needs. Only the first call after a change of data is slow. `banning` adds to the unwanted questions. */
export async function openTrainingContext(request: FinderRequest, progress: Progress, banning: string[] = []) {
  progress("Reading the project", 0);
  const { shop, key, ...read } = readFinder(request, (project, finder) => {
    const revision = revisionOf(project, finder);
    const state = cached("finderState", [request.path, revision], () => stateOf(project, revision));
    return {
      finder,
      state,
      basis: basisOf(project, finder),
      dataRevision: readFacts(project).dataRevision,
      ...shopFor(project, state),
    };
  });
  const held = cached("trainingData", key, (): { data?: TrainingData } => ({}));
  const data = (held.data ??= await trainingDataOf(shop, read.state.settings, progress));
  const plan = planOf(read.state.fit);
  const unwanted = [...read.state.curation.unwanted, ...banning];
  const { language = "en" } = read.state.fit;
  const { corrections } = read.state.curation;
  const phrases = corrections
    ?.filter((correction) => correction.phrases)
    .map(({ question, answer, phrases: own }) => [question, answer, own]);
  const edited = withEditedQuestions({ plan, language, unwanted, corrections }, data);
  const answers = edited.candidates.map(({ question }) => question.answers.map(({ id }) => id));
  return {
    ...read,
    readings: shop.readings,
    plan,
    unwanted,
    context: cached("trainingContext", [key, answers, unwanted, language, phrases], () => trainingContextOf(edited)),
  };
}
