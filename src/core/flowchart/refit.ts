import { sum } from "../lib/numbers.ts";
import type { Progress } from "../lib/progress.ts";
import { unasked } from "../questions/unasked.ts";
import {
  type PlanScreen,
  type Branch,
  UNGROWN,
  ended,
  exitsOf,
  exitsWithoutBranch,
  LAST_EXIT,
  mainBranch,
  type Plan,
  stepsIn,
  unfitted,
} from "../finder/plan.ts";
import { withOwnQuestionsOf } from "./carried.ts";
import { withNewAnswers } from "./spareAnswers.ts";
import { chooseQuestions } from "./chooseQuestions.ts";
import { atStart, splitAt, type StepContext } from "./stepContext.ts";
import type { TrainingContext } from "./trainingContext.ts";
import { type Answer, asksBudget, type Question } from "../questions/question.ts";

/** Grows a plan's ungrown steps, and works out the numbers of each step that is not fitted. The rest stays as it is. */
export function refit(context: TrainingContext, root: Plan, progress: Progress): Plan {
  let grown = 0;
  const tick: Progress = (doing) => progress(doing, Math.min(1, grown));

  const visit = (plan: Plan, at: StepContext): Plan => {
    if (plan.ungrown) {
      const subtree = visit({ ...chooseQuestions(context, at, plan.ungrown, tick), id: plan.id }, at);
      if (at.asked.length > 0) grown += at.share;
      return subtree;
    }
    const repeats = plan.fitted && stepsIn(plan).some(({ ask }) => ask && repeatsBudget(ask.question, at.asked));
    if (repeats) return visit(unfitted(plan), at);
    if (isFitted(plan)) return plan;
    const step = plan.fitted ? plan : askedOnce(context, withNewAnswers(context, plan, at), at);
    if (!step) return visit(withOwnQuestionsOf(plan.branches, mainBranch(plan).plan), at);
    const own = step.fitted ? {} : { ...at.segment().ranking(), share: at.share, fitted: true };
    if (!step.ask) return { ...step, ...own };

    const split = splitAt(context, at, step, step.ask);
    // Each type that has no branch yet grows its own.
    const ungrown = exitsWithoutBranch(step).map((exit) => ({ exits: [exit], plan: UNGROWN }));
    const follow = (branch: Branch): Branch => {
      if (step.fitted && isFitted(branch.plan)) return branch;
      const child = split.child(branch);
      const share = branch.plan.fitted && step.fitted ? branch.plan.share : child.at.share;
      return { ...branch, plan: { ...visit(branch.plan, { ...child.at, share }), reply: child.reply } };
    };
    const branches = [...step.branches.map(follow), ...withPlainEndsJoined(ungrown.map(follow))];
    if (step.fitted) return { ...step, branches };
    const fallbacks = step.fallbacks
      .map((screen) => ({ ...screen, weights: at.segment().split(screen).weights }))
      .filter(({ weights }) => weights.some(Boolean));
    return { ...step, ...own, ask: { ...step.ask, weights: split.weights() }, fallbacks, branches };
  };
  return visit(root, atStart(context));
}

function isFitted(plan: Plan): boolean {
  return stepsIn(plan).every(({ fitted }) => fitted);
}

/** No shopper is asked a question, or shown a box, twice. A step with nothing left to ask gives way to its main branch. */
function askedOnce(context: TrainingContext, plan: Plan, { asked }: StepContext): Plan | undefined {
  if (!plan.ask) return plan;
  const ask = whatIsLeft(context, plan.ask, asked);
  if (!ask) return undefined;
  const exits = exitsOf(ask.question);
  return {
    ...plan,
    ask,
    fallbacks: plan.fallbacks.flatMap((fallback) => whatIsLeft(context, fallback, [...asked, ask.question]) ?? []),
    branches: plan.branches
      .map((branch) => ({ ...branch, exits: exits.filter((exit) => branch.exits.includes(exit)) }))
      .filter((branch) => branch.exits.length > 0),
  };
}

function whatIsLeft(
  context: TrainingContext,
  { question, weights }: PlanScreen,
  asked: StepContext["asked"],
): PlanScreen | undefined {
  const wanted = withChosenNeeds(context, question);
  const left = wanted && !repeatsBudget(wanted, asked) ? unasked(wanted, asked) : undefined;
  const stays = (place: number) => left?.answers.some(({ id }) => id === question.answers[place]?.id);
  return left && { question: left, weights: weights.filter((_, place) => stays(place)) };
}

/** After the filter on price, a survey's budget question would offer what that has ruled out. */
function repeatsBudget(question: Question, asked: Question[]): boolean {
  return !question.filter && asked.some((other) => other.filter && asksBudget(other)) && asksBudget(question);
}

/** Types with nothing more to ask end in one step. */
function withPlainEndsJoined(branches: Branch[]): Branch[] {
  const plain = branches.filter(({ exits, plan }) => !plan.ask && !plan.scores && exits[0] !== LAST_EXIT);
  if (plain.length < 2) return branches;
  const joined = {
    exits: plain.flatMap(({ exits }) => exits),
    plan: { ...ended(plain[0].plan), share: sum(plain.map(({ plan }) => plan.share)) },
  };
  return [joined, ...branches.filter((branch) => !plain.includes(branch))];
}

/** A kept question about needs, after later bans, merges and renames, if anything is left of it. */
function withChosenNeeds(context: TrainingContext, question: Question): Question | undefined {
  const { source, whether } = question;
  if (source !== "reviews") return question;
  const today = context.candidates.find((candidate) => candidate.question.source === "reviews")?.question.answers ?? [];
  const current = (answer: Answer) => today.find(({ id }) => id === answer.id);
  // A need that has only dropped out of the reviews stays on a kept step.
  const stays = (answer: Answer) =>
    current(answer) ??
    !context.shop.tagChoices.tags.some(({ id, banned, into }) => id === answer.id && (banned || into));
  if (whether) return whether.answers.some((box) => stays(whether.question.answers[box])) ? question : undefined;
  const answers = question.answers.filter(stays).map((answer) => current(answer) ?? answer);
  return answers.length > 0 ? { ...question, answers } : undefined;
}
