import type { Reply } from "../../../walk/walk.ts";
import { addScaled, sum } from "../../lib/numbers.ts";
import type { Progress } from "../../lib/progress.ts";
import type { Question } from "../../questions/question.ts";
import { END, exitsOf, type Plan } from "../../finder/plan.ts";
import { branchesOf } from "./branches.ts";
import { ask, type Cohort, commonestReply, massOf, shoppersIn } from "./cohorts.ts";
import { gainMeter } from "./gains.ts";
import { planScreenOf, type ScoredScreen, type VariableGain, scoredScreens } from "./screens.ts";
import type { ValidationSet, ValidationVariable } from "./validationSet.ts";

/** Where growth starts: who is there, what they have been asked, and their share of all shoppers. */
export type GrowthStart = { cohorts: Cohort[]; asked: Question[]; share: number };

/** The shop's questions, the variables of them that may still follow some that were asked, and which are worth asking. */
export type QuestionPool = {
  questions: Question[];
  openAfter: (asked: Question[]) => ValidationVariable[];
  isHelpful: (screen: ScoredScreen) => boolean;
};

/** A step borrows up to this many likes' worth of what the other steps of its level measured. */
const BORROWED_LIKES = 100;

/** Grows a flowchart a level at a time, asking at each step what helps held-out shoppers most. No gain, no question. */
export function grow(
  validation: ValidationSet,
  { questions, openAfter, isHelpful }: QuestionPool,
  from: GrowthStart,
  levels: number,
  progress: Progress,
): Plan {
  const perShopper = from.share / shoppersIn(from.cohorts).length;
  const newStep = (share: number, reply: Reply): Plan => ({ ...END, share, reply, fitted: true });
  const root = newStep(from.share, null);
  let leaves = [{ ...from, step: root }];

  for (let depth = 0; depth < levels; depth++) {
    const measured = leaves.map(({ cohorts, asked }, index) =>
      measures(validation, cohorts, openAfter(asked), () =>
        progress("Choosing the questions", (depth + index / leaves.length) / levels),
      ),
    );
    const byVariable = Map.groupBy(measured.flat(), ({ variable }) => variable);

    leaves = leaves.flatMap(({ step, cohorts, asked }, index) => {
      const first = asked.length === 0;
      const [screen, ...fallbacks] = scoredScreens(
        measured[index].map((own) => withBorrowed(own, byVariable.get(own.variable) ?? [])),
        first,
      ).filter(isHelpful);
      if (!screen) return [];
      step.ask = planScreenOf(screen, questions);
      if (first) step.sure = screen.sure;
      step.fallbacks = fallbacks.slice(0, levels - depth - 1).map((other) => planScreenOf(other, questions));

      const { question } = step.ask;
      const { byExit } = ask(validation, cohorts, screen);
      const branches = branchesOf(validation, byExit, question.type === "number", perShopper).map((exits) => {
        const arriving = exits.flatMap((exit) => byExit[exit]);
        const shoppers = shoppersIn(arriving);
        const plan = newStep(shoppers.length * perShopper, commonestReply(screen.variables, shoppers));
        return { exits: exitsOf(question).filter((_, exit) => exits.includes(exit)), plan, arriving };
      });
      step.branches = branches.map(({ exits, plan }) => ({ exits, plan }));
      return branches.map(({ plan, arriving }) => ({
        step: plan,
        share: plan.share,
        cohorts: arriving,
        asked: [...asked, question],
      }));
    });
  }
  return root;
}

export function measures(
  validation: ValidationSet,
  cohorts: Cohort[],
  variables: ValidationVariable[],
  tick?: () => void,
): VariableGain[] {
  const mass = massOf(cohorts);
  const gainsOf = gainMeter(validation, cohorts);
  return variables.map((variable) => {
    tick?.();
    return { variable, mass, gains: gainsOf(variable) };
  });
}

/** A small step cannot judge a question alone, so it leans on its level; a large one hardly does. */
function withBorrowed(own: VariableGain, level: VariableGain[]): VariableGain {
  const others = level.filter((measure) => measure !== own);
  const available = sum(others.map(({ mass }) => mass));
  const part = Math.min(1, BORROWED_LIKES / available);
  const gains = own.gains.slice();
  for (const other of others) addScaled(gains, other.gains, part);
  return { variable: own.variable, gains, mass: own.mass + part * available };
}
