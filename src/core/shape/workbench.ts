import { filterIdOf } from "../filters/filterQuestion.ts";
import { type Shelf, shelfOf } from "../filters/shelf.ts";
import type { Lesson } from "../finder/fit.ts";
import type { Method } from "../finder/method.ts";
import type { Settings } from "../finder/settings.ts";
import { paperMethod } from "../paper/paperMethod.ts";
import { type Progress, quietly } from "../progress.ts";
import { lazily } from "../remembering.ts";
import { evidenceMethod } from "../tree/evidenceMethod.ts";
import type { Plan } from "./plan.ts";

/** All that growing and editing need of one shop. It keeps what it has worked out, so a second use is quick. */
export type Workbench = Lesson & {
  method: Method;
  shelf: Shelf;
  /** The learned questions for the whole range of products, with no filter above them. */
  learnedForAll: () => Plan;
};

const METHODS: Record<Settings["method"], (lesson: Lesson) => Method> = {
  evidence: evidenceMethod,
  paper: paperMethod,
};

export function workbenchOf(lesson: Lesson, progress: Progress = quietly): Workbench {
  const method = METHODS[lesson.settings.method](lesson);
  const shelf = shelfOf(lesson.shop, method.chances);
  return {
    ...lesson,
    method,
    shelf: { ...shelf, facets: shelf.facets.filter(({ id }) => !lesson.unwanted?.includes(filterIdOf(id))) },
    learnedForAll: lazily(() => method.crowd("all").grow([], lesson.settings.maxQuestions, 1, progress)),
  };
}
