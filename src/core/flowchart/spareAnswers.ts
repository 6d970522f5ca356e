import { uncounted } from "../questions/filters/labels.ts";
import { typesAmong } from "../questions/filters/types.ts";
import { inReadingOrder } from "../questions/columnWording.ts";
import { filterOn } from "../questions/filters/chooseFilters.ts";
import { facetFor } from "../questions/filters/assortment.ts";
import { type Answer, idsOf, OTHER, type Question } from "../questions/question.ts";
import { unasked } from "../questions/unasked.ts";
import { withAnswers } from "./answerEdits.ts";
import { exitsOf, type Plan } from "../finder/plan.ts";
import { type StepContext, typeLabelAt } from "./stepContext.ts";
import type { TrainingContext } from "./trainingContext.ts";

/** The answers that a question could offer at a step, and does not. */
export function spareAnswers(context: TrainingContext, question: Question, at: StepContext): Answer[] {
  const offered = new Set(question.answers.flatMap(idsOf));
  return possibleAnswers(context, question, at).filter((answer) => !idsOf(answer).some((id) => offered.has(id)));
}

/** A kept filter gains the types and sizes that are new, each after its neighbour, unless "Something else" has them. */
export function withNewAnswers(context: TrainingContext, step: Plan, at: StepContext): Plan {
  const question = step.ask?.question;
  const charted = step.gainsAnswers && withTodaysChart(context, step, at);
  if (charted) return charted;
  if (!step.gainsAnswers || !question || question.answers.flatMap(idsOf).includes(OTHER)) return step;
  const answers = [...question.answers];
  let after = -1;
  for (const answer of possibleAnswers(context, question, at)) {
    const place = answers.findIndex((each) => idsOf(each).some((id) => idsOf(answer).includes(id)));
    if (place >= 0) after = place;
    else if (!question.dropped?.includes(answer.id)) answers.splice(++after, 0, answer);
  }
  return withAnswers(step, { ...question, answers });
}

/** A kept size question follows its size chart when that is added, changed or removed. */
function withTodaysChart(context: TrainingContext, step: Plan, at: StepContext): Plan | undefined {
  const before = step.ask?.question;
  const facet = before?.filter?.role === "size" && facetFor(context.assortment, before);
  if (!before || !facet || step.branches.length !== 1) return undefined;
  const question = filterOn(context.assortment, facet, at.offers, typeLabelAt(context, at));
  const chartOf = ({ id, answers }: Question) =>
    answers.at(0)?.sizes &&
    JSON.stringify([id, answers.flatMap((answer) => answer.parts ?? answer).map((row) => [row.id, row.sizes])]);
  if (question.answers.length < 2 || chartOf(question) === chartOf(before)) return undefined;
  return { ...step, ask: { question, weights: [] }, branches: [{ ...step.branches[0], exits: exitsOf(question) }] };
}

function possibleAnswers(
  { assortment, candidates, advice }: TrainingContext,
  question: Question,
  { asked, offers, type }: StepContext,
): Answer[] {
  if (question.scale) return [];
  const facet = facetFor(assortment, question);
  if (facet?.role === "type") return inReadingOrder(uncounted(typesAmong(assortment, facet, offers)));
  const whole = facet
    ? filterOn(assortment, facet, offers, type?.label ?? "")
    : (question.source === "library" ? (advice?.() ?? []) : candidates).find(
        (candidate) => candidate.question.id === question.id,
      )?.question;
  return whole && !whole.scale ? (unasked({ ...whole, id: question.id }, asked)?.answers ?? []) : [];
}
