import { type Correction, withCorrection, withEditedPhrases } from "../finder/corrections.ts";
import { ownAnswers } from "./questionsAt.ts";
import type { Curation } from "../finder/curation.ts";
import type { Fit } from "../finder/fit.ts";
import { fitOf } from "./learnFinder.ts";
import { InputError } from "../lib/inputError.ts";
import type { Progress } from "../lib/progress.ts";
import { type AnswerEdit, editedAnswers, labelIn, withAnswer, withQuestion } from "./answerEdits.ts";
import { type BranchEdit, editedBranches } from "./branchEdits.ts";
import { carriedToRanges, withOwnQuestionsOf } from "./carried.ts";
import { editedList, type ListEdit, setAside } from "./listEdits.ts";
import { idMaker } from "../finder/flatten.ts";
import { survivingBranch, keptPart, editedSteps } from "./kept.ts";
import { checkLocks, cutAt, type Marks, marksOn, restored, shownStep, withoutCuts } from "../finder/marks.ts";
import {
  depthOf,
  END,
  everyStep,
  type Plan,
  planOf,
  stepsIn,
  unfitted,
  widened,
  withBranches,
} from "../finder/plan.ts";
import { inserted, type Picked, swapped, withoutSubject } from "./questionEdits.ts";
import { refit } from "./refit.ts";
import { spareAnswers } from "./spareAnswers.ts";
import { stepContextAt } from "./stepContext.ts";
import type { TrainingContext } from "./trainingContext.ts";

/** An edit of the flowchart that needs the shop's data. */
export type ShapeEdit = StepEdit | ListEdit;

/** `add` names a spare answer, or a new one for advice or an own question. */
type StepEdit = { step: string } & (
  | { kind: "swap" | "insert"; question: Picked }
  | { kind: "remove" }
  | { kind: "ban"; question: string }
  | { kind: "grow" }
  | { kind: "regrow" }
  | { kind: "add"; answer: string }
  | { kind: "phrases"; answer: string; phrases: NonNullable<Correction["phrases"]> }
  | AnswerEdit
  | BranchEdit
);

export const MOST_STEPS = 5000;
const MOST_ON_A_PATH = 25;

/** Applies one edit, and learns the numbers of the steps below it. A `stale` fit has all its numbers learned anew. */
export function reshape(
  context: TrainingContext,
  { fit, curation, stale }: { fit: Fit; curation: Curation; stale: boolean },
  edit: ShapeEdit,
  progress: Progress,
): { fit: Fit; curation: Curation; successor?: string } {
  const before = stale || !fit.pooled ? refit(context, unfitted(planOf(fit)), progress) : planOf(fit);
  const { plan, chosen, marks, carried = curation } = edited(context, before, curation, edit);
  const after = refit(context, plan, progress);
  const [shownBefore, shownAfter] = [withoutCuts(before, curation.marks), withoutCuts(after, marks)];
  checkLocks(shownBefore, shownAfter, marks);
  if (stepsIn(after).length > MOST_STEPS || depthOf(after) > MOST_ON_A_PATH)
    throw new InputError(
      `A flowchart can have ${MOST_STEPS.toLocaleString("en")} steps, and ${MOST_ON_A_PATH} questions on a path, at most.`,
    );
  if (edit.kind === "grow" && stepsIn(shownAfter).length === stepsIn(shownBefore).length)
    throw new InputError("No further question would help these shoppers. You can still pick one yourself.");

  const reshaped = fitOf(context, after);
  // An end at which no question was found is not marked as chosen, so retraining may still grow it.
  const chosenSteps = reshaped.steps.filter(
    ({ id, screen }) => chosen.includes(id) && (screen || edit.kind === "remove" || !("step" in edit)),
  );
  const allChosen = [...new Set([...marks.chosen, ...chosenSteps.map(({ id }) => id)])];
  const removed = withLostQuestions(carried.removed, { plan: shownBefore, curation }, after, edit);
  return {
    fit: reshaped,
    curation: { ...carried, removed, marks: marksOn(reshaped, { ...marks, chosen: allChosen }) },
    successor: edit.kind === "insert" || edit.kind === "remove" ? chosenSteps.at(0)?.id : undefined,
  };
}

/** An own question that went with a branch is kept, switched off. */
function withLostQuestions(
  removed: Curation["removed"],
  before: { plan: Plan; curation: Curation },
  after: Plan,
  edit: ShapeEdit,
): Curation["removed"] {
  const ownIn = (steps: Plan[]) =>
    new Set(steps.flatMap(({ ask }) => (ask?.question.source === "own" ? ask.question.id : [])));
  const isMeant = ({ id, ask }: Plan) =>
    edit.kind === "remove"
      ? id === edit.step
      : edit.kind !== "swap" && "question" in edit && edit.question === ask?.question.id;
  const lost = ownIn(stepsIn(before.plan).filter((step) => !isMeant(step))).difference(ownIn(stepsIn(after)));
  if (lost.size === 0) return removed;
  return [
    ...(removed ?? []).filter(({ question }) => !lost.has(question)),
    ...[...lost].map((id) => setAside(before, id)),
  ];
}

/** `carried` is the curation, where rules or wording had to follow the edit. */
type Edited = { plan: Plan; chosen: (string | undefined)[]; marks: Marks; carried?: Curation };

function edited(context: TrainingContext, root: Plan, curation: Curation, edit: ShapeEdit): Edited {
  if (!("step" in edit)) {
    const draft = editedList(context, { plan: root, curation, chosen: [] }, edit);
    return { plan: draft.plan, chosen: draft.chosen, marks: draft.curation.marks, carried: draft.curation };
  }
  const { marks } = curation;
  const id = edit.step;
  const shown = shownStep(root, marks, id);
  const [whole] = stepsIn(root).filter((step) => step.id === id);
  const at = () => stepContextAt(context, root, id);
  const replacing = (step: Plan, chosen: (string | undefined)[], now = marks) => ({
    plan: everyStep(root, (each) => (each.id === id ? unfitted(step) : each)),
    chosen,
    marks: now,
  });

  switch (edit.kind) {
    case "swap":
      return replacing(
        swapped(context, root, shown.ask ? whole : shown, edit.question, at(), editedSteps(root, curation)),
        [id],
        restored(marks, id),
      );
    case "insert": {
      const above = idMaker(root)(`above ${id}`);
      return replacing({ ...inserted(context, root, whole, edit.question, at()), id: above }, [above]);
    }
    case "ban":
      return { plan: withoutSubject(root, edit.question, curation, editedSteps(root, curation)), chosen: [], marks };
    case "grow": {
      // What was pruned further down stays pruned, and a locked end stays an end.
      const left = new Set([...cutAt(restored(marks, id)), ...marks.locked]);
      const ends = stepsIn(shown)
        .filter((step) => !step.ask && !left.has(step.id))
        .map((step) => step.id);
      const markUngrown = (step: Plan): Plan =>
        ends.includes(step.id) ? { ...END, id: step.id, ungrown: "one" } : step;
      return { plan: everyStep(root, markUngrown), chosen: ends, marks: restored(marks, id) };
    }
    case "regrow": {
      const now = { ...restored(marks, id), chosen: marks.chosen.filter((other) => other !== id) };
      const kept = { ...curation, marks: now };
      const step = shown.ask ? whole : shown;
      return {
        plan: everyStep(root, (each) => (each.id === id ? keptPart(step, editedSteps(step, kept), kept) : each)),
        chosen: [],
        marks: now,
      };
    }
    default:
  }

  if (!shown.ask) throw new InputError("This step asks no question.");
  const { question } = shown.ask;
  const labelOf = labelIn(curation, question.id);
  switch (edit.kind) {
    case "remove": {
      const successor = withOwnQuestionsOf(whole.branches, survivingBranch(whole, curation).plan);
      return replacing(widened(successor), [successor.id]);
    }
    case "separate":
    case "join": {
      const { step, curation: carried } = editedBranches(root, whole, edit, curation);
      return { ...replacing(withBranches(step, widened), [id], carried.marks), carried };
    }
    case "add": {
      const spare = spareAnswers(context, question, at()).find((each) => each.id === edit.answer);
      const isMatched = question.source === "library" || question.source === "own";
      const answer = spare ?? (isMatched ? ownAnswers([edit.answer], context.shop)[0] : undefined);
      return { plan: withQuestion(root, id, question, withAnswer(question, answer, labelOf)), chosen: [id], marks };
    }
    case "phrases": {
      const { answer, phrases } = edit;
      if (!question.advice || !question.answers.some((each) => each.id === answer))
        throw new InputError("This question has no such answer to match.");
      const corrections = withCorrection(curation.corrections, { question: question.id, answer, phrases });
      const rephrased = (step: Plan): Plan =>
        step.ask?.question.id === question.id
          ? { ...step, ask: { ...step.ask, question: withEditedPhrases(step.ask.question, corrections) } }
          : step;
      return { plan: everyStep(root, rephrased), chosen: [], marks, carried: { ...curation, corrections } };
    }
    default: {
      const changed = editedAnswers(question, edit, labelOf);
      const plan = withQuestion(root, id, question, changed);
      const carried = edit.kind === "edges" ? carriedToRanges(curation, question, changed, plan) : curation;
      return { plan, chosen: [id], marks, carried };
    }
  }
}
