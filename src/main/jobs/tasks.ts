import { dataOverview } from "../usecases/dataOverview.ts";
import { findProductIds, tablePage } from "../usecases/dataTables.ts";
import { evaluate } from "../usecases/evaluate.ts";
import { previewImport, unpackAndImport } from "../usecases/importFiles.ts";
import { listNeeds } from "../usecases/needs.ts";
import { prepareSample } from "../usecases/sample.ts";
import { answersAtStep, previewQuestion, questionsAtStep, reshapeFinder } from "../usecases/shape.ts";
import { listSuccessions } from "../usecases/successors.ts";
import { propose } from "../usecases/train.ts";
import { effectOfEdit, trimsOfFinder } from "../usecases/validate.ts";
import { CASE_TASKS } from "./caseTasks.ts";
import { EXPORT_TASKS } from "./exportTasks.ts";
import { INSIGHT_TASKS } from "./insightTasks.ts";
import { VISIT_TASKS } from "./visitTasks.ts";

/** The use cases that are long enough to need a worker. */
export const TASKS = {
  previewImport,
  import: unpackAndImport,
  dataOverview,
  tablePage,
  findProductIds,
  listSuccessions,
  needs: listNeeds,
  train: propose,
  reshape: reshapeFinder,
  previewQuestion,
  questionsAtStep,
  answersAtStep,
  effectOfEdit,
  trimsOfFinder,
  evaluate,
  sample: prepareSample,
  ...CASE_TASKS,
  ...EXPORT_TASKS,
  ...INSIGHT_TASKS,
  ...VISIT_TASKS,
};

export type TaskName = keyof typeof TASKS;
export type RequestOf<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type ResultOf<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;

export type Assignment<Name extends TaskName> = { name: Name; request: RequestOf<Name> };

export type Message<Name extends TaskName> =
  | { type: "progress"; doing: string; done: number }
  | { type: "done"; result: ResultOf<Name> }
  | { type: "cancelled" }
  | { type: "failed"; message: string };
