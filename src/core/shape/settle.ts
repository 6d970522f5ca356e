import { sum } from "../numbers.ts";
import type { Progress } from "../progress.ts";
import { unasked } from "../questions/unasked.ts";
import { withChosenNeeds } from "./chosenNeeds.ts";
import {
  type Asking,
  type Branch,
  BUD,
  ended,
  exitsOf,
  exitsWithoutBranch,
  LAST_EXIT,
  mainBranch,
  type Plan,
  stepsIn,
} from "./plan.ts";
import { restocked } from "./spareAnswers.ts";
import { sprout } from "./sprout.ts";
import { atStart, putAt, type Standing } from "./standing.ts";
import type { Workbench } from "./workbench.ts";

/** Grows a plan's buds, and works out the numbers of each step that is not settled. The rest stays exactly as it is. */
export function settle(bench: Workbench, root: Plan, progress: Progress): Plan {
  let grown = 0;
  const tick: Progress = (doing) => progress(doing, Math.min(1, grown));

  const visit = (plan: Plan, standing: Standing): Plan => {
    if (plan.bud) {
      const sprouted = visit({ ...sprout(bench, standing, plan.bud, tick), id: plan.id }, standing);
      if (standing.asked.length > 0) grown += standing.share;
      return sprouted;
    }
    if (isSettled(plan)) return plan;
    const step = plan.settled ? plan : askedOnce(bench, restocked(bench, plan, standing), standing);
    if (!step) return visit(mainBranch(plan).plan, standing);
    const own = step.settled ? {} : { ...standing.crowd().ranking(), share: standing.share, settled: true };
    if (!step.ask) return { ...step, ...own };

    const put = putAt(bench, standing, step, step.ask);
    // Each type that has no branch yet grows its own.
    const buds = exitsWithoutBranch(step).map((exit) => ({ exits: [exit], plan: BUD }));
    const follow = (branch: Branch): Branch => {
      if (step.settled && isSettled(branch.plan)) return branch;
      const onward = put.onward(branch);
      const share = branch.plan.settled && step.settled ? branch.plan.share : onward.standing.share;
      return { ...branch, plan: { ...visit(branch.plan, { ...onward.standing, share }), reply: onward.reply } };
    };
    const branches = [...step.branches.map(follow), ...withPlainEndsJoined(buds.map(follow))];
    if (step.settled) return { ...step, branches };
    const fallbacks = step.fallbacks
      .map((asking) => ({ ...asking, weights: standing.crowd().put(asking).weights }))
      .filter(({ weights }) => weights.some(Boolean));
    return { ...step, ...own, ask: { ...step.ask, weights: put.weights() }, fallbacks, branches };
  };
  return visit(root, atStart(bench));
}

function isSettled(plan: Plan): boolean {
  return stepsIn(plan).every(({ settled }) => settled);
}

/** No shopper is asked a question, or shown a box, twice. A step with nothing left to ask gives way to its main branch. */
function askedOnce(bench: Workbench, plan: Plan, { asked }: Standing): Plan | undefined {
  if (!plan.ask) return plan;
  const ask = whatIsLeft(bench, plan.ask, asked);
  if (!ask) return undefined;
  const exits = exitsOf(ask.question);
  return {
    ...plan,
    ask,
    fallbacks: plan.fallbacks.flatMap((fallback) => whatIsLeft(bench, fallback, [...asked, ask.question]) ?? []),
    branches: plan.branches
      .map((branch) => ({ ...branch, exits: exits.filter((exit) => branch.exits.includes(exit)) }))
      .filter((branch) => branch.exits.length > 0),
  };
}

function whatIsLeft(bench: Workbench, { question, weights }: Asking, asked: Standing["asked"]): Asking | undefined {
  const wanted = withChosenNeeds(bench, question);
  const left = wanted && unasked(wanted, asked);
  const stays = (place: number) => left?.answers.some(({ id }) => id === question.answers[place]?.id);
  return left && { question: left, weights: weights.filter((_, place) => stays(place)) };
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
