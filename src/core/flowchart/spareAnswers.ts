import { uncounted } from "../questions/filters/labels.ts";
import { typesAmong } from "../questions/filters/types.ts";
import { inReadingOrder } from "../questions/columnWording.ts";
import { filterOn } from "../questions/filters/chooseFilters.ts";
import { facetFor } from "../questions/filters/assortment.ts";
import { type Answer, idsOf, OTHER, type Question } from "../questions/question.ts";
import { unasked } from "../questions/unasked.ts";
import { withAnswers } from "./answerEdits.ts";
import type { Plan } from "../finder/plan.ts";
import type { StepContext } from "./stepContext.ts";
import type { TrainingContext } from "./trainingContext.ts";

/** The answers that a question could offer at a step, and does not. */
export function spareAnswers(context: TrainingContext, question: Question, at: StepContext): Answer[] {
  const offered = new Set(question.answers.flatMap(idsOf));
  return possibleAnswers(context, question, at).filter((answer) => !idsOf(answer).some((id) => offered.has(id)));
}

/** A kept filter gains the types and sizes that are new, each after its neighbour, unless "Something else" has them. */
export function withNewAnswers(context: TrainingContext, step: Plan, at: StepContext): Plan {
  const question = step.ask?.question;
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
