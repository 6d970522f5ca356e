import type { Reply } from "../../walk/walk.ts";
import { indexOfMax, normalise, range, sum } from "../numbers.ts";
import { NOT_SURE, TICKED } from "./probes.ts";
import type { TriedScreen } from "./screens.ts";
import type { Trial } from "./trial.ts";

/** Visitors of one round who have answered alike so far, and so share a belief about the products. */
export type Cohort = { round: number; visitors: number[]; mass: number; belief: Float64Array };

export function startingCohorts(trial: Trial): Cohort[] {
  const byRound = Map.groupBy(range(trial.visitors), (visitor) => trial.rounds[visitor]);
  return [...byRound].map(([round, visitors]) => cohortOf(trial, round, visitors, trial.beliefs[round]));
}

/** Puts a screen to the cohorts, and returns them by exit with their new beliefs, and those who are not sure. */
export function ask(trial: Trial, cohorts: Cohort[], tried: Pick<TriedScreen, "probes" | "weights">) {
  const [{ box, outcomes }] = tried.probes;
  const byExit = range(box === undefined ? outcomes : tried.probes.length + 1).map((): Cohort[] => []);
  const unsure: Cohort[] = [];
  for (const { round, visitors, belief } of cohorts) {
    const alike = Map.groupBy(visitors, (visitor) =>
      tried.probes.reduce((key, { given }) => 4 * key + (given[visitor] === NOT_SURE ? outcomes : given[visitor]), 0),
    );
    for (const group of alike.values()) {
      const reply = replyOf(tried.probes, group[0]);
      if (!reply) {
        unsure.push(cohortOf(trial, round, group, belief));
        continue;
      }
      const updated = belief.slice();
      tried.probes.forEach(({ factors, given }, index) => {
        if (given[group[0]] === NOT_SURE) return;
        const factor = factors[round][given[group[0]]];
        for (let times = 0; times < tried.weights[index]; times++) {
          for (let product = 0; product < updated.length; product++) updated[product] *= factor[product];
        }
      });
      byExit[reply[0] ?? byExit.length - 1].push(cohortOf(trial, round, group, normalise(updated)));
    }
  }
  return { byExit, unsure };
}

/** What a visitor replies to the screen made of these probes. */
function replyOf(probes: TriedScreen["probes"], visitor: number): Reply {
  const [{ given, box }] = probes;
  if (probes.every((probe) => probe.given[visitor] === NOT_SURE)) return null;
  return box === undefined
    ? [given[visitor]]
    : range(probes.length).filter((place) => probes[place].given[visitor] === TICKED);
}

export function commonestReply(probes: TriedScreen["probes"], visitors: number[]): Reply {
  const groups = [...Map.groupBy(visitors, (visitor) => String(replyOf(probes, visitor))).values()];
  return groups.length > 0 ? replyOf(probes, groups[indexOfMax(groups.map(({ length }) => length))][0]) : null;
}

export function massOf(cohorts: Cohort[]): number {
  return sum(cohorts.map(({ mass }) => mass));
}

export function visitorsIn(cohorts: Cohort[]): number[] {
  return cohorts.flatMap(({ visitors }) => visitors);
}

function cohortOf(trial: Trial, round: number, visitors: number[], belief: Float64Array): Cohort {
  return { round, visitors, belief, mass: sum(visitors.map((visitor) => trial.masses[visitor])) };
}
