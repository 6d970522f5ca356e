import type { Screen } from "../../walk/bundle.ts";
import type { Fit, FitQuestion, FitStep } from "./fit.ts";
import { indexOfMax } from "../lib/numbers.ts";
import { isLearned, type Question } from "../questions/question.ts";

/** The exit for no box ticked, or for "Not sure" on a filter. Every other exit goes by its answer's id. */
export const LAST_EXIT = "";

/** A question as it is put at one step: it holds only the answers on offer there. */
export type PlanScreen = { question: FitQuestion; weights: number[] };

export type Branch = { exits: string[]; plan: Plan };

/** A step and all below it: the flowchart in the form in which it is grown and edited. A fit holds it flattened. */
export type Plan = Pick<FitStep, "share" | "reply" | "sure" | "scores" | "weights"> & {
  id?: string;
  ask?: PlanScreen;
  fallbacks: PlanScreen[];
  branches: Branch[];
  /** Its own numbers are right for where it stands. */
  fitted?: boolean;
  /** A filter that is to offer the values which have come into the catalog since. */
  gainsAnswers?: boolean;
  /** Its questions are still to be learned: a whole draft, those learned from shoppers alone, or just one. */
  ungrown?: "whole" | "learned" | "one";
};

export const END: Plan = { fallbacks: [], branches: [], share: 0, reply: null };
export const UNGROWN: Plan = { ...END, ungrown: "whole" };

export function exitsOf({ answers, filter, kind }: Question): string[] {
  const ids = answers.map(({ id }) => id);
  return filter || kind === "tick-any" ? [...ids, LAST_EXIT] : ids;
}

export function exitsWithoutBranch({ ask, branches }: Plan): string[] {
  return (ask ? exitsOf(ask.question) : []).filter((exit) => !branches.some(({ exits }) => exits.includes(exit)));
}

/** The question, with every answer leading on to `below`. */
export function leadingTo(question: Question, below: Plan): Plan {
  return { ...END, ask: { question, weights: [] }, branches: [{ exits: exitsOf(question), plan: below }] };
}

export function planOf(fit: Pick<Fit, "questions"> & { steps: (FitStep & { id?: string })[] }, step = 0): Plan {
  const { screen, next, unsure: _, fallbacks, ...numbers } = fit.steps[step];
  const askingOf = ({ question, answers, weights }: Screen): PlanScreen => ({
    question: { ...fit.questions[question], answers: answers.map((answer) => fit.questions[question].answers[answer]) },
    weights,
  });
  const ask = screen && askingOf(screen);
  const byChild = Map.groupBy(ask ? exitsOf(ask.question) : [], (_exit, place) => next[place]);
  return {
    ...numbers,
    ask,
    fallbacks: fallbacks.map(askingOf),
    branches: [...byChild].map(([child, exits]) => ({ exits, plan: planOf(fit, child) })),
    fitted: true,
  };
}

/** The step itself first. */
export function stepsIn(plan: Plan): Plan[] {
  return [plan, ...plan.branches.flatMap((branch) => stepsIn(branch.plan))];
}

export function withBranches(plan: Plan, change: (child: Plan) => Plan): Plan {
  return { ...plan, branches: plan.branches.map(({ exits, plan: child }) => ({ exits, plan: change(child) })) };
}

/** Changes every step, from the ends upwards. */
export function everyStep(plan: Plan, change: (step: Plan) => Plan): Plan {
  return change(withBranches(plan, (child) => everyStep(child, change)));
}

export function unfitted(plan: Plan): Plan {
  return everyStep(plan, (step) => ({ ...step, fitted: false }));
}

/** For a branch that more products can now get to: its filters are to offer their sizes and brands too. */
export function widened(plan: Plan): Plan {
  return everyStep(plan, (step) => ({ ...step, fitted: false, gainsAnswers: step.ask?.question.filter !== undefined }));
}

/** The step, with nothing more asked. */
export function ended(plan: Plan): Plan {
  return { ...plan, ask: undefined, sure: undefined, fallbacks: [], branches: [] };
}

export function depthOf({ branches }: Plan): number {
  return Math.max(0, ...branches.map(({ plan }) => 1 + depthOf(plan)));
}

/** The branch that most shoppers take; of equals, the last, which is more often a "No". */
export function mainBranch({ branches }: Plan): Branch {
  return branches[branches.length - 1 - indexOfMax(branches.map(({ plan }) => plan.share).toReversed())];
}

/** Whether it holds a filter, advice or the merchandiser's own question, which no fallback can stand in for. */
export function holdsEssentials(plan: Plan): boolean {
  return stepsIn(plan).some(({ ask }) => ask && !isLearned(ask.question));
}

/** Whether "Not sure" on a question that is no filter goes on down the main branch, rather than to the fallbacks. */
export function unsureGoesOn(plan: Plan): boolean {
  const { ask, branches, fallbacks } = plan;
  if (!ask || ask.question.filter) return false;
  return holdsEssentials(plan) || (branches.length === 1 && fallbacks.length === 0 && depthOf(plan) > 1);
}
