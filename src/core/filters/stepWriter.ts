import type { Reply } from "../../walk/walk.ts";
import type { FitStep } from "../finder/fit.ts";
import { indexOfMax, range } from "../numbers.ts";
import type { Question } from "../questions/question.ts";
import { demandFor, type Shelf, splitter } from "./shelf.ts";

/** Who comes to a step: the offers that fit them, their share of all shoppers, and a typical last reply. */
export type Arrivals = { offers: number[]; share: number; reply: Reply };

/** Builds a flowchart's steps from filters and learned branches. Filters are added to `questions` as they are used. */
export function stepWriter(shelf: Shelf, questions: Question[]) {
  const steps: FitStep[] = [];

  /** The caller says where its exits lead. */
  function addFilter(question: Question, { share, reply }: Arrivals): FitStep {
    const answers = range(question.answers.length);
    const screen = { question: questions.push(question) - 1, answers, weights: [] };
    return steps[steps.push({ screen, next: [], fallbacks: [], share, reply }) - 1];
  }

  /** Filters in a line, then the learned steps. Returns the number of the first. */
  function addRun(filters: Question[], learned: FitStep[], arrivals: Arrivals): number {
    const first = steps.length;
    let { offers, reply } = arrivals;
    for (const question of filters) {
      addFilter(question, { ...arrivals, reply }).next = range(question.answers.length + 1).map(() => steps.length);
      const parts = splitter(shelf, question)(offers);
      const commonest = indexOfMax(parts.map((part) => demandFor(shelf, part)));
      if (parts[commonest].length > 0) [reply, offers] = [[commonest], parts[commonest]];
    }
    const offset = steps.length;
    for (const [index, step] of learned.entries()) {
      steps.push({
        ...step,
        next: step.next.map((next) => next + offset),
        share: step.share * arrivals.share,
        reply: index === 0 ? reply : step.reply,
      });
    }
    return first;
  }

  return { steps, addFilter, addRun };
}
