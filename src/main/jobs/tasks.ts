import { evaluate } from "../usecases/evaluate.ts";
import { previewImport, unpackAndImport } from "../usecases/importFiles.ts";
import { listNeeds } from "../usecases/needs.ts";
import { prepareSample } from "../usecases/sample.ts";
import { train } from "../usecases/train.ts";

/** The use cases that are long enough to need a worker. */
export const TASKS = {
  previewImport,
  import: unpackAndImport,
  needs: listNeeds,
  train,
  evaluate,
  sample: prepareSample,
};

export type TaskName = keyof typeof TASKS;
export type RequestOf<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type ResultOf<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;

export type Assignment<Name extends TaskName> = { name: Name; request: RequestOf<Name>; cancelled: Int32Array };

export type Message<Name extends TaskName> =
  | { type: "progress"; doing: string; done: number }
  | { type: "done"; result: ResultOf<Name> }
  | { type: "cancelled" }
  | { type: "failed"; message: string };
