import { exitLabels, outlineOf, stepsBelow } from "../../core/publish/outline.ts";
import type { QuestionOption } from "../../core/ranking/method.ts";
import type { Progress } from "../../core/lib/progress.ts";
import { previewOf } from "../../core/analysis/preview.ts";
import { histogramOf } from "../../core/flowchart/histogram.ts";
import { editedMarks, type MarkEdit, shownStep } from "../../core/finder/marks.ts";
import { editedSteps } from "../../core/flowchart/kept.ts";
import { exitsOf, planOf } from "../../core/finder/plan.ts";
import { filterOptions, learnedOptions, libraryOptions, ownOptions } from "../../core/flowchart/questionsAt.ts";
import { subjectOf } from "../../core/flowchart/questionEdits.ts";
import { type OrderEdit, withAnswersReordered } from "../../core/flowchart/answerOrder.ts";
import { reshape, type ShapeEdit } from "../../core/flowchart/reshape.ts";
import { spareAnswers } from "../../core/flowchart/spareAnswers.ts";
import { stepContextAt } from "../../core/flowchart/stepContext.ts";
import { capitalised } from "../../core/lib/text.ts";
import { findFinder, readState, saveChange } from "../store/finders.ts";
import { changeProject, readProject } from "../store/project.ts";
import { saveReadings } from "../store/readings.ts";
import { changeFinder, curate, type FinderRequest, opened, openFinder } from "./finder.ts";
import { saveLearned } from "./train.ts";
import { openTrainingContext } from "./trainingContext.ts";

type StepRequest = FinderRequest & { step: string };

const LABELS: Record<(ShapeEdit | OrderEdit | MarkEdit)["kind"], string> = {
  prune: "Prune a branch",
  restore: "Restore a branch",
  lock: "Lock a step",
  unlock: "Unlock a step",
  trim: "Change the flowchart's length",
  swap: "Change a question",
  insert: "Insert a question",
  remove: "Remove a question",
  ban: "Stop asking a question",
  grow: "Grow one level",
  regrow: "Regrow a branch",
  merge: "Merge answers",
  split: "Split an answer",
  drop: "Remove an answer",
  add: "Add an answer",
  phrases: "Change an answer's words",
  order: "Reorder answers",
  edges: "Change the ranges",
  separate: "Give answers their own branch",
  join: "Join branches",
  ask: "Add a question",
  types: "Change a question's types",
  move: "Move a question",
  switchOn: "Switch a question on",
  switchOff: "Switch a question off",
  delete: "Delete a question",
  settings: "Change how a question is answered",
  addAnswer: "Add an answer",
  answerOn: "Switch an answer on",
  answerOff: "Switch an answer off",
  deleteAnswer: "Delete an answer",
  orderAnswers: "Reorder answers",
};

/** Prunes, restores or locks. None of them needs the shop's data. */
export function markSteps(request: FinderRequest, edit: MarkEdit): void {
  changeFinder(request, (project, finder) => {
    const { fit, curation } = readState(project, finder);
    saveChange(project, finder, LABELS[edit.kind], {
      curation: { ...curation, marks: editedMarks(fit, curation.marks, edit) },
    });
  });
}

/** Gives the id of the step that is now in the edited one's place, if that is another. */
export async function reshapeFinder(request: FinderRequest & { edit: ShapeEdit | OrderEdit }, progress: Progress) {
  const { edit } = request;
  if (edit.kind === "order" || edit.kind === "orderAnswers") {
    changeFinder(request, (project, finder) =>
      saveChange(project, finder, LABELS[edit.kind], withAnswersReordered(readState(project, finder), edit)),
    );
    return { successor: undefined };
  }
  const { finder, basis, state, readings, successor } = await reshaped({ ...request, edit }, progress);
  changeProject(request.path, (project) => {
    const { id } = saveLearned(project, findFinder(project, finder.name), basis, LABELS[request.edit.kind], state);
    saveReadings(project, id, readings.used());
  });
  return { successor };
}

/** Lets a banned question be picked or learned again. */
export function allowQuestion(request: FinderRequest, question: string): void {
  curate(request, "Allow a question again", ({ unwanted }) => ({ unwanted: unwanted.filter((id) => id !== question) }));
}

/** The branches that a question would give a step, and how many edited steps would go. Nothing is saved. */
export async function previewQuestion(
  { step, question, ...request }: StepRequest & { question: string },
  progress: Progress,
) {
  const { finder, state, before } = await reshaped(
    { ...request, edit: { kind: "swap", step, question } },
    progress,
    false,
  );
  const { bundle, fit } = readProject(request.path, (project) => opened(project, finder, state));
  const tried = stepsBelow(outlineOf(bundle, fit)).find(({ id }) => id === step);
  const staying = new Set(state.fit.steps.map(({ id }) => id));
  const edited = editedSteps(planOf(before.fit), before.curation);
  const lost = before.fit.steps.filter(({ id }) => edited.has(id) && !staying.has(id)).length;
  return { branches: tried ? previewOf(bundle, tried) : [], lost };
}

/** The other questions that a step could ask, best first within each kind. */
export async function questionsAtStep({ step, ...request }: StepRequest, progress: Progress) {
  const { context, plan, state } = await openTrainingContext(request, progress);
  const asking = shownStep(plan, state.curation.marks, step).ask?.question.id;
  const here = stepContextAt(context, plan, step);
  const described = ({ question, help, helpful }: QuestionOption) => {
    const { id, text, source, answers } = question;
    const custom = state.curation.wording[id];
    return {
      id,
      subject: subjectOf(question),
      source,
      help,
      helpful,
      current: id === asking,
      text: custom?.text ?? text,
      answers: answers.map((answer) => custom?.answers[answer.id] ?? answer.label),
    };
  };
  return {
    advice: libraryOptions(context, here).map(described),
    learned: learnedOptions(here).map(described),
    filters: filterOptions(context, here).map(described),
    own: ownOptions(plan, here).map(described),
    unwanted: state.curation.unwanted.map((id) => ({
      id,
      text: state.curation.wording[id]?.text ?? capitalised(id.slice(id.indexOf(":") + 1)),
    })),
  };
}

/** A step's exits with the branch of each, and what else its question could offer. */
export async function answersAtStep({ step, ...request }: StepRequest, progress: Progress) {
  const { context, plan, state } = await openTrainingContext(request, progress);
  const { ask, branches, fallbacks } = shownStep(plan, state.curation.marks, step);
  const { bundle, fit } = openFinder(request);
  const screen = bundle.steps[fit.steps.findIndex(({ id }) => id === step)]?.screen;
  if (!ask || !screen) return null;
  const { question } = ask;
  const here = stepContextAt(context, plan, step);
  const labels = exitLabels(bundle, screen);
  return {
    question: question.id,
    subjects: [ask, ...fallbacks].map((asking) => subjectOf(asking.question)),
    fixed: question.whether !== undefined,
    scale: question.scale,
    exits: exitsOf(question).map((id, place) => {
      const answer = question.answers.at(place);
      return {
        id,
        label: labels[place] || `${answer?.label} (nothing on sale)`,
        below: answer?.below,
        merged: answer?.parts !== undefined,
        branch: branches.findIndex(({ exits }) => exits.includes(id)),
      };
    }),
    spare: spareAnswers(context, question, here).map(({ id, label }) => ({ id, label })),
    histogram: histogramOf(context, question, here),
  };
}

async function reshaped(request: FinderRequest & { edit: ShapeEdit }, progress: Progress, heedsLocks = true) {
  const banning = request.edit.kind === "ban" ? [request.edit.question] : [];
  const { context, finder, basis, state, dataRevision, unwanted, readings } = await openTrainingContext(
    request,
    progress,
    banning,
  );
  const curation = heedsLocks ? state.curation : { ...state.curation, marks: { ...state.curation.marks, locked: [] } };
  const {
    fit,
    curation: after,
    successor,
  } = reshape(
    context,
    { fit: state.fit, curation, stale: state.dataRevision !== dataRevision },
    request.edit,
    progress,
  );
  return {
    finder,
    basis,
    successor,
    readings,
    before: state,
    state: { ...state, dataRevision, fit, curation: { ...after, unwanted } },
  };
}
