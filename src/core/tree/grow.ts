import type { Reply } from "../../walk/walk.ts";
import { addScaled, sum } from "../numbers.ts";
import type { Progress } from "../progress.ts";
import type { Question } from "../questions/question.ts";
import { END, exitsOf, type Plan } from "../shape/plan.ts";
import { branchesOf } from "./branches.ts";
import { ask, type Cohort, commonestReply, massOf, visitorsIn } from "./cohorts.ts";
import { gainMeter } from "./gains.ts";
import { askingOf, type Measure, triedScreens } from "./screens.ts";
import type { Trial, TriedProbe } from "./trial.ts";

/** Where growth starts: who is there, what they have been asked, and their share of all shoppers. */
export type Shoot = { cohorts: Cohort[]; asked: Question[]; share: number };

/** The shop's questions, and the probes of them that may still follow some that were asked. */
export type Repertoire = { questions: Question[]; openAfter: (asked: Question[]) => TriedProbe[] };

/** A step borrows up to this many likes' worth of what the other steps of its level measured. */
const BORROWED_LIKES = 100;

/** Grows a flowchart a level at a time, asking at each step what helps held-out shoppers most. No gain, no question. */
export function grow(
  trial: Trial,
  { questions, openAfter }: Repertoire,
  from: Shoot,
  levels: number,
  progress: Progress,
): Plan {
  const perVisitor = from.share / visitorsIn(from.cohorts).length;
  const newStep = (share: number, reply: Reply): Plan => ({ ...END, share, reply, settled: true });
  const root = newStep(from.share, null);
  let buds = [{ ...from, step: root }];

  for (let depth = 0; depth < levels; depth++) {
    const measured = buds.map(({ cohorts, asked }, index) =>
      measures(trial, cohorts, openAfter(asked), () =>
        progress("Choosing the questions", (depth + index / buds.length) / levels),
      ),
    );
    const byProbe = Map.groupBy(measured.flat(), ({ probe }) => probe);

    buds = buds.flatMap(({ step, cohorts, asked }, index) => {
      const first = asked.length === 0;
      const [tried, ...fallbacks] = triedScreens(
        measured[index].map((own) => withBorrowed(own, byProbe.get(own.probe) ?? [])),
        first,
      ).filter(({ helpful }) => helpful);
      if (!tried) return [];
      step.ask = askingOf(tried, questions);
      if (first) step.sure = tried.sure;
      step.fallbacks = fallbacks.slice(0, levels - depth - 1).map((screen) => askingOf(screen, questions));

      const { question } = step.ask;
      const { byExit } = ask(trial, cohorts, tried);
      const branches = branchesOf(trial, byExit, question.type === "number", perVisitor).map((exits) => {
        const arriving = exits.flatMap((exit) => byExit[exit]);
        const visitors = visitorsIn(arriving);
        const plan = newStep(visitors.length * perVisitor, commonestReply(tried.probes, visitors));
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

export function measures(trial: Trial, cohorts: Cohort[], probes: TriedProbe[], tick?: () => void): Measure[] {
  const mass = massOf(cohorts);
  const gainsOf = gainMeter(trial, cohorts);
  return probes.map((probe) => {
    tick?.();
    return { probe, mass, gains: gainsOf(probe) };
  });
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
