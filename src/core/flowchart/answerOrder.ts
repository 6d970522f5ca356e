import type { Curation } from "../finder/curation.ts";
import type { Fit } from "../finder/fit.ts";
import { flatten } from "../finder/flatten.ts";
import { checkLocks, shownStep, withoutCuts } from "../finder/marks.ts";
import { everyStep, exitsOf, type PlanScreen, planOf } from "../finder/plan.ts";
import { InputError } from "../lib/inputError.ts";
import { editedAnswers, labelIn, sharesAnswers } from "./answerEdits.ts";
import { usesOf } from "./listEdits.ts";

/** Puts some answers in this order, in the places that they hold: at one step, or wherever their question is asked. */
export type OrderEdit = { answers: string[] } & (
  | { kind: "order"; step: string }
  | { kind: "orderAnswers"; question: string }
);

/** Every number moves with its answer, so nothing is learned. */
export function withAnswersReordered({ fit, curation }: { fit: Fit; curation: Curation }, edit: OrderEdit) {
  const { marks } = curation;
  const before = planOf(fit);
  const uses =
    edit.kind === "order"
      ? [{ step: edit.step, question: shownStep(before, marks, edit.step).ask?.question }]
      : usesOf({ plan: before, curation }, edit.question);
  const question = uses.at(0)?.question;
  const offered = new Set(uses.flatMap((use) => use.question?.answers.map(({ id }) => id)));
  if (!question || !edit.answers.every((id) => offered.has(id)))
    throw new InputError("This question no longer has that answer.");

  const reordered = (screen: PlanScreen): PlanScreen => {
    const old = screen.question.answers;
    const answers = edit.answers.filter((id) => old.some((answer) => answer.id === id));
    if (screen.question.id !== question.id || answers.length === 0) return screen;
    const after = editedAnswers(screen.question, { kind: "order", answers }, labelIn(curation, question.id));
    return {
      question: after,
      weights: after.answers.flatMap((answer) => screen.weights.at(old.indexOf(answer)) ?? []),
    };
  };
  const steps = uses.map(({ step }) => step);
  const after = everyStep(before, (step) => {
    if (!step.ask || !(sharesAnswers(question) || steps.some((id) => id === step.id))) return step;
    const ask = reordered(step.ask);
    const [was, now] = [exitsOf(step.ask.question), exitsOf(ask.question)];
    const branches = step.branches.map(({ exits, plan }) => ({
      exits: now.filter((exit) => exits.includes(exit)),
      plan: { ...plan, reply: plan.reply && plan.reply.map((place) => now.indexOf(was[place])) },
    }));
    branches.sort((a, b) => now.indexOf(a.exits[0]) - now.indexOf(b.exits[0]));
    return { ...step, ask, branches, fallbacks: step.fallbacks.map(reordered) };
  });
  checkLocks(withoutCuts(before, marks), withoutCuts(after, marks), marks);
  return {
    fit: { ...fit, ...flatten(after) },
    curation: { ...curation, marks: { ...marks, chosen: [...new Set([...marks.chosen, ...steps])] } },
  };
}
