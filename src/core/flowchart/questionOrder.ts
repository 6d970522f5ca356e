import { type Plan, stepsIn, unfitted } from "../finder/plan.ts";
import { mergedOrder } from "../lib/mergedOrder.ts";
import { isLearned, type Question } from "../questions/question.ts";
import type { Cuts } from "./typeBranches.ts";

const USUAL_ORDER = ["type", "audience", "must", "advice", "other", "brand", "colour", "size", "price", "learned"];

function usualPlace(question: Question): number {
  const kind = isLearned(question) ? "learned" : question.advice?.must ? "must" : "advice";
  return USUAL_ORDER.indexOf(question.filter?.role ?? kind);
}

/** The ids of a flowchart's questions as one list. Between those that no shopper meets together, `preferred` decides. */
export function questionOrder(root: Plan, preferred: string[] = []): string[] {
  const steps = stepsIn(root);
  const questions = new Map(steps.flatMap(({ ask }) => (ask ? [[ask.question.id, ask.question] as const] : [])));
  const pairs = steps.flatMap(({ ask, branches }) =>
    ask ? branches.map(({ plan }) => [ask.question.id, ...(plan.ask ? [plan.ask.question.id] : [])]) : [],
  );
  return mergedOrder(pairs, (id) => {
    const question = questions.get(id);
    return preferred.includes(id) || !question ? preferred.indexOf(id) : preferred.length + usualPlace(question);
  });
}

/** The steps from here that every shopper takes in turn, and what follows them. */
export function runFrom(plan: Plan, cuts: Cuts): { run: Plan[]; rest: Plan } {
  if (plan.branches.length !== 1 || cuts.has(plan.id)) return { run: [], rest: plan };
  const { run, rest } = runFrom(plan.branches[0].plan, cuts);
  return { run: [plan, ...run], rest };
}

export function joinedRun(run: Plan[], rest: Plan): Plan {
  return unfitted(
    run.reduceRight((plan, step) => ({ ...step, branches: [{ exits: step.branches[0].exits, plan }] }), rest),
  );
}

/** The run with one more step: where `order` has its question, or else where a draft would ask it. */
export function withStep(run: Plan[], step: Plan, order: string[]): Plan[] {
  const own = step.ask?.question;
  const isEarlier = ({ ask }: Plan) => {
    if (!ask || !own) return false;
    const [other, place] = [order.indexOf(ask.question.id), order.indexOf(own.id)];
    return other >= 0 && place >= 0 ? other < place : usualPlace(ask.question) <= usualPlace(own);
  };
  return run.toSpliced(run.findLastIndex(isEarlier) + 1, 0, step);
}
