import { filterIdOf } from "../questions/filters/filterQuestion.ts";
import { type Assortment, assortmentOf } from "../questions/filters/assortment.ts";
import type { Method, TrainingData } from "../ranking/method.ts";
import type { Settings } from "../finder/settings.ts";
import { paperMethod } from "../ranking/paper/paperMethod.ts";
import { type Progress, quietly } from "../lib/progress.ts";
import { lazily } from "../lib/memo.ts";
import { evidenceMethod } from "../ranking/evidence/evidenceMethod.ts";
import type { Plan } from "../finder/plan.ts";

/** All that growing and editing need of one shop. It keeps what it has worked out, so a second use is quick. */
export type TrainingContext = TrainingData & {
  method: Method;
  assortment: Assortment;
  /** The learned questions for the whole range of products, with no filter above them. */
  learnedForAll: () => Plan;
};

const METHODS: Record<Settings["method"], (training: TrainingData) => Method> = {
  evidence: evidenceMethod,
  paper: paperMethod,
};

export function trainingContextOf(training: TrainingData, progress: Progress = quietly): TrainingContext {
  const method = METHODS[training.settings.method](training);
  const assortment = assortmentOf(training.shop, method.chances, training.language);
  return {
    ...training,
    method,
    assortment: {
      ...assortment,
      facets: assortment.facets.filter(({ id }) => !training.unwanted?.includes(filterIdOf(id))),
    },
    learnedForAll: lazily(() => method.segment("all").grow([], training.settings.maxQuestions, 1, progress)),
  };
}
