import type { BundleAnswer, Step } from "../../walk/bundle.ts";
import type { Reply } from "../../walk/walk.ts";
import type { FeatureName } from "../shop/features.ts";
import type { Answer, Question } from "../questions/question.ts";
import type { OwnWords } from "../questions/needs/learnOwnWords.ts";

export type FitQuestion = Omit<Question, "answers"> & { answers: (Answer & BundleAnswer)[] };

export type FitStep = Step & {
  /** The share of shoppers who get here. */
  share: number;
  /** What a typical shopper among them replied at the step before. */
  reply: Reply;
  /** On the first learned question of a branch: whether it helps beyond doubt. */
  sure?: boolean;
  /** For the paper's method: its RankSVM's, one per feature. */
  weights?: number[];
};

/** The flowchart and its numbers. Per-product arrays follow `productIds`, and hold whole numbers. */
export type Fit = {
  belief: number[];
  questions: FitQuestion[];
  /** A step's id outlives edits and retraining. Its number does not. */
  steps: (FitStep & { id: string })[];
  productIds: string[];
  /** How many shoppers' likes it rests on, and how many questions there were to choose from. */
  shoppers: number;
  candidates: number;
  ownWords?: OwnWords;
  featureNames?: FeatureName[];
};
