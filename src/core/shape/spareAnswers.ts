import { filterOn } from "../filters/chooseFilters.ts";
import { facetFor } from "../filters/shelf.ts";
import { type Answer, idsOf, OTHER, type Question } from "../questions/question.ts";
import { unasked } from "../questions/unasked.ts";
import { withAnswers } from "./answerEdits.ts";
import type { Plan } from "./plan.ts";
import type { Standing } from "./standing.ts";
import type { Workbench } from "./workbench.ts";

/** The answers that a question could offer at a step, and does not. */
export function spareAnswers(bench: Workbench, question: Question, standing: Standing): Answer[] {
  const offered = new Set(question.answers.flatMap(idsOf));
  return possibleAnswers(bench, question, standing).filter(({ id }) => !offered.has(id));
}

/** A kept filter gains the types and sizes that are new, each after its neighbour, unless "Something else" has them. */
export function restocked(bench: Workbench, step: Plan, standing: Standing): Plan {
  const question = step.ask?.question;
  if (!step.restocks || !question || question.answers.flatMap(idsOf).includes(OTHER)) return step;
  const answers = [...question.answers];
  let after = -1;
  for (const answer of possibleAnswers(bench, question, standing)) {
    const place = answers.findIndex((each) => idsOf(each).includes(answer.id));
    if (place >= 0) after = place;
    else if (!question.dropped?.includes(answer.id)) answers.splice(++after, 0, answer);
  }
  return withAnswers(step, { ...question, answers });
}

function possibleAnswers(
  { shelf, candidates }: Workbench,
  question: Question,
  { asked, offers, type }: Standing,
): Answer[] {
  if (question.scale) return [];
  const facet = facetFor(shelf, question);
  const whole = facet
    ? filterOn(shelf, facet, offers, type?.label ?? "")
    : candidates.find((candidate) => candidate.question.id === question.id)?.question;
  return whole && !whole.scale ? (unasked({ ...whole, id: question.id }, asked)?.answers ?? []) : [];
}
