import { serialize } from "node:v8";
import type { Progress } from "../../core/lib/progress.ts";
import { fetchModel, modelStatus } from "../model/modelFiles.ts";
import { compareCases, consultCases, describeCases, findBestWeights, lookUpCases } from "../usecases/consultCases.ts";
import { dataOverview } from "../usecases/dataOverview.ts";
import { findProductIds, tablePage } from "../usecases/dataTables.ts";
import { deleteCases } from "../usecases/editCases.ts";
import { evaluate } from "../usecases/evaluate.ts";
import { exportContents, exportFinder, type ExportRequest } from "../usecases/exportFinder.ts";
import { listNames, matchNames } from "../usecases/import/names.ts";
import { previewImport, unpackAndImport } from "../usecases/importFiles.ts";
import { importShop, startFromShop } from "../usecases/importShop.ts";
import { pathsSheet, productReach, replayShopper, stepWeights } from "../usecases/insight.ts";
import { matchAnswer } from "../usecases/matchAnswer.ts";
import { listNeeds } from "../usecases/needs.ts";
import { questionsToAdd } from "../usecases/questions.ts";
import { tallyVisits } from "../usecases/results.ts";
import { prepareSample } from "../usecases/sample.ts";
import { answersAtStep, previewQuestion, questionsAtStep, reshapeFinder } from "../usecases/flowchart.ts";
import { propose, type TrainRequest } from "../usecases/train.ts";
import { effectOfEdit, trimsOfFinder } from "../usecases/validate.ts";
import { listSuccessions } from "../usecases/catalog.ts";
import { previewCompanions } from "../usecases/publish.ts";

/** The use cases that are long enough to need a worker. */
export const TASKS = {
  previewImport,
  import: unpackAndImport,
  listNames,
  matchNames,
  importShop,
  startFromShop,
  dataOverview,
  tablePage,
  findProductIds,
  listSuccessions,
  needs: listNeeds,
  // As bytes: on its way to the routes' thread, a large fit would hold the main thread while it was cloned.
  train: async (request: TrainRequest, progress: Progress): Promise<Uint8Array> =>
    serialize(await propose(request, progress)),
  reshape: reshapeFinder,
  previewQuestion,
  questionsAtStep,
  answersAtStep,
  questionsToAdd,
  effectOfEdit,
  trimsOfFinder,
  evaluate,
  sample: prepareSample,
  previewCompanions,
  describeCases,
  consultCases,
  compareCases,
  lookUpCases,
  findBestWeights,
  deleteCases,
  export: (request: ExportRequest & { folder: string }, progress: Progress) =>
    exportFinder(request, request.folder, progress),
  exportContents,
  stepWeights,
  productReach,
  replayShopper,
  pathsSheet,
  tallyVisits,
  matchAnswer,
  modelStatus,
  fetchModel,
};

export type TaskName = keyof typeof TASKS;
export type RequestOf<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type ResultOf<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;

export type Assignment<Name extends TaskName> = { name: Name; request: RequestOf<Name>; checked: Set<string> };

export type Message<Name extends TaskName> =
  | { type: "progress"; doing: string; done: number }
  | { type: "done"; result: ResultOf<Name> }
  | { type: "cancelled" }
  | { type: "failed"; message: string };
