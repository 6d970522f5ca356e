import type { Reply } from "../../walk/walk.ts";
import type { FitStep } from "../finder/fit.ts";
import { addScaled, indexOfMax, sum } from "../numbers.ts";
import type { Progress } from "../progress.ts";
import { MAX_BOXES, type Question } from "../questions/question.ts";
import { branchesOf } from "./branches.ts";
import { ask, type Cohort, massOf, replyOf, startingCohorts, visitorsIn } from "./cohorts.ts";
import { gainMeter } from "./gains.ts";
import { type Measure, type TriedScreen, helpfulScreens, screenOf } from "./screens.ts";
import type { Trial, TriedProbe } from "./trial.ts";

/** A step that has its visitors but not yet its question. */
type Bud = { step: FitStep; cohorts: Cohort[]; open: TriedProbe[] };

/** A step borrows up to this many likes' worth of what the other steps of its level measured. */
const BORROWED_LIKES = 100;

/** Grows the flowchart a level at a time, asking at each step what helps held-out shoppers most. No gain, no question. */
export function grow(
  trial: Trial,
  questions: Question[],
  maxQuestions: number,
  trialShare: number,
  progress: Progress,
): FitStep[] {
  const steps: FitStep[] = [];
  const addStep = (share: number, reply: Reply) => steps[steps.push({ next: [], fallbacks: [], share, reply }) - 1];
  let buds: Bud[] = [{ step: addStep(1, null), cohorts: startingCohorts(trial), open: trial.probes }];

  for (let depth = 0; depth < maxQuestions; depth++) {
    const measured = buds.map(({ cohorts, open }, index) => {
      const mass = massOf(cohorts);
      const gainsOf = gainMeter(trial, cohorts);
      return open.map((probe) => {
        progress("Choosing the questions", (depth + index / buds.length) / maxQuestions);
        return { probe, mass, gains: gainsOf(probe) };
      });
    });
    const byProbe = Map.groupBy(measured.flat(), ({ probe }) => probe);

    buds = buds.flatMap(({ step, cohorts, open }, index) => {
      const [tried, ...fallbacks] = helpfulScreens(
        measured[index].map((own) => withBorrowed(own, byProbe.get(own.probe) ?? [])),
        depth === 0,
      );
      if (!tried) return [];
      step.screen = screenOf(tried);
      if (depth === 0) step.sure = tried.sure;
      step.fallbacks = fallbacks.slice(0, maxQuestions - depth - 1).map(screenOf);

      const { question } = step.screen;
      const byExit = ask(trial, cohorts, tried);
      step.next = byExit.map(() => 0);
      return branchesOf(trial, byExit, questions[question].type === "number", trialShare).map((exits) => {
        const arriving = exits.flatMap((exit) => byExit[exit]);
        const visitors = visitorsIn(arriving);
        for (const exit of exits) step.next[exit] = steps.length;
        return {
          step: addStep(visitors.length / trial.visitors, commonestReply(tried, visitors)),
          cohorts: arriving,
          open: stillOpen(open, tried, questions[question]),
        };
      });
    });
  }
  return steps;
}

/** Tags are many, so those not yet shown may fill a later screen; any other question is asked once. */
function stillOpen(open: TriedProbe[], { probes }: TriedScreen, { source }: Question): TriedProbe[] {
  const others = open.filter(({ question }) => question !== probes[0].question);
  const unshown = open.filter((probe) => !others.includes(probe) && !probes.includes(probe));
  return source === "reviews" && unshown.length >= MAX_BOXES / 2 ? [...others, ...unshown] : others;
}

/** A small step cannot judge a question alone, so it leans on its level; a large one hardly does. */
function withBorrowed(own: Measure, level: Measure[]): Measure {
  const others = level.filter((measure) => measure !== own);
  const available = sum(others.map(({ mass }) => mass));
  const part = Math.min(1, BORROWED_LIKES / available);
  const gains = own.gains.slice();
  for (const other of others) addScaled(gains, other.gains, part);
  return { probe: own.probe, gains, mass: own.mass + part * available };
}

function commonestReply({ probes }: TriedScreen, visitors: number[]): Reply {
  const groups = [...Map.groupBy(visitors, (visitor) => String(replyOf(probes, visitor))).values()];
  return groups.length > 0 ? replyOf(probes, groups[indexOfMax(groups.map(({ length }) => length))][0]) : null;
}
