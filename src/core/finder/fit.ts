import type { BundleAnswer, Step } from "../../walk/bundle.ts";
import type { Reply } from "../../walk/walk.ts";
import type { FeatureName } from "../catalog/features.ts";
import type { Shop } from "../catalog/shop.ts";
import type { OwnWords } from "../needs/ownWords.ts";
import type { Answer, Candidate, Question } from "../questions/question.ts";
import type { Likes } from "../likes/likes.ts";
import type { Settings } from "./settings.ts";

/** What a ranking method learns from. */
export type Lesson = {
  shop: Shop;
  likes: Likes;
  candidates: Candidate[];
  settings: Settings;
  ownWords?: OwnWords;
  /** The ids of questions that are never to be asked. */
  unwanted?: string[];
};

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
