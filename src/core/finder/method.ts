import type { Reply } from "../../walk/walk.ts";
import type { Progress } from "../progress.ts";
import type { Question } from "../questions/question.ts";
import type { Asking, Plan } from "../shape/plan.ts";
import type { Fit, FitQuestion, FitStep } from "./fit.ts";

/** A way to rank products and choose questions, made ready for one shop. */
export type Method = Pick<Fit, "belief" | "featureNames"> & {
  /** P(product), which is the demand that filters are chosen to split. */
  chances: Float64Array;
  growsFilters: boolean;
  /** The question with its answers' evidence. */
  weighed(question: Question): FitQuestion;
  /** The shoppers who liked any of these products, before any question. */
  crowd(products: number[] | "all"): Crowd;
};

/** The past shoppers who come to a step. `asked` is what they were asked on the way. */
export type Crowd = {
  size: number;
  /** The step's own ranking, if the method has such. */
  ranking(): Pick<FitStep, "scores" | "weights">;
  put(asking: Asking): Answered;
  /** What they could be asked next, best first. */
  options(asked: Question[]): Option[];
  /** Up to `levels` more questions. `share` is their part of all shoppers. */
  grow(asked: Question[], levels: number, share: number, progress: Progress): Plan;
};

export type Answered = {
  /** How far each answer is trusted here. */
  weights: number[];
  /** The exits, by place, grouped into the branches that the method would give them. */
  branches(share: number): number[][];
  /** Those who take these exits, with those not sure if they go along, and their commonest reply. */
  onward(exits: number[], withUnsure: boolean): { crowd: Crowd; size: number; reply: Reply };
};

/** `help` is the share by which the answer improves the ranking here; `helpful`, whether luck could hardly explain it. */
export type Option = Asking & { help: number; helpful: boolean };
