import type { Language } from "../shop/language.ts";
import type { AdviceCandidate } from "../questions/library/adviceCandidates.ts";
import type { AnswerGains } from "../questions/library/chooseAdvice.ts";
import type { Reply } from "../../walk/walk.ts";
import type { Progress } from "../lib/progress.ts";
import type { Question, Candidate } from "../questions/question.ts";
import type { PlanScreen, Plan } from "../finder/plan.ts";
import type { Fit, FitQuestion, FitStep } from "../finder/fit.ts";
import type { Shop } from "../shop/shop.ts";
import type { Likes } from "../shop/likes.ts";
import type { Settings } from "../finder/settings.ts";
import type { OwnWords } from "../questions/needs/learnOwnWords.ts";

/** A way to rank products and choose questions, made ready for one shop. */
export type Method = Pick<Fit, "belief" | "featureNames"> & {
  /** P(product), which is the demand that filters are chosen to split. */
  chances: Float64Array;
  /** Whether its flowcharts have filters and advice, beside the learned questions. */
  drafts: boolean;
  /** The question with its answers' evidence. */
  withEvidence(question: Question): FitQuestion;
  /** The shoppers who liked any of these products, before any question. */
  segment(products: number[] | "all"): Segment;
};

/** The past shoppers who come to a step. `asked` is what they were asked on the way. */
export type Segment = {
  size: number;
  /** The step's own ranking, if the method has such. */
  ranking(): Pick<FitStep, "scores" | "weights">;
  split(screen: PlanScreen): Split;
  /** For a method that drafts. */
  answerGains?: AnswerGains;
  /** What they could be asked next, best first. */
  options(asked: Question[]): QuestionOption[];
  /** Up to `levels` more questions. `share` is their part of all shoppers. */
  grow(asked: Question[], levels: number, share: number, progress: Progress): Plan;
};

export type Split = {
  /** How far each answer is trusted here. */
  weights: number[];
  /** The exits, by place, grouped into the branches that the method would give them. */
  branches(share: number): number[][];
  /** Those who take these exits, with those not sure if they go along, and their commonest reply. */
  child(exits: number[], withUnsure: boolean): { segment: Segment; size: number; reply: Reply };
};

/** `help` is the share by which the answer improves the ranking here; `helpful`, whether luck could hardly explain it. */
export type QuestionOption = PlanScreen & { help: number; helpful: boolean };

/** What a ranking method learns from. */
export type TrainingData = {
  shop: Shop;
  likes: Likes;
  candidates: Candidate[];
  /** The library's questions, worked out when they are first wanted. */
  advice?: (progress?: Progress) => AdviceCandidate[];
  settings: Settings;
  ownWords?: OwnWords;
  /** The ids of questions that are never to be asked. */
  unwanted?: string[];
  /** The language to word filters in, if not the catalog's. */
  language?: Language;
};
