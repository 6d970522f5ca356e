import { exitOf, type Reply } from "../../walk/walk.ts";
import { normalise, range, sum } from "../numbers.ts";
import { NOT_SURE, TICKED } from "./probes.ts";
import { type TriedScreen, screenOf } from "./screens.ts";
import type { Trial } from "./trial.ts";

/** Visitors of one round who have answered alike so far, and so share a belief about the products. */
export type Cohort = { round: number; visitors: number[]; mass: number; belief: Float64Array };

export function startingCohorts(trial: Trial): Cohort[] {
  const byRound = Map.groupBy(range(trial.visitors), (visitor) => trial.rounds[visitor]);
  return [...byRound].map(([round, visitors]) => cohortOf(trial, round, visitors, trial.beliefs[round]));
}

/** Puts a screen to the cohorts, and returns them by exit with their new beliefs. Those not sure leave the tree. */
export function ask(trial: Trial, cohorts: Cohort[], tried: TriedScreen): Cohort[][] {
  const screen = screenOf(tried);
  const exits = range(screen.answers.length + Number(tried.probes[0].box !== undefined)).map((): Cohort[] => []);
  for (const { round, visitors, belief } of cohorts) {
    const alike = Map.groupBy(visitors, (visitor) =>
      tried.probes.reduce((key, { given }) => 31 * key + given[visitor], 0),
    );
    for (const group of alike.values()) {
      const reply = replyOf(tried.probes, group[0]);
      if (!reply) continue;
      const updated = belief.slice();
      tried.probes.forEach(({ factors, given }, index) => {
        const factor = factors[round][given[group[0]]];
        for (let times = 0; times < tried.weights[index]; times++) {
          for (let product = 0; product < updated.length; product++) updated[product] *= factor[product];
        }
      });
      exits[exitOf(screen, reply)].push(cohortOf(trial, round, group, normalise(updated)));
    }
  }
  return exits;
}

/** What a visitor replies to the screen made of these probes. */
export function replyOf(probes: TriedScreen["probes"], visitor: number): Reply {
  const [{ given, box }] = probes;
  if (given[visitor] === NOT_SURE) return null;
  return box === undefined
    ? [given[visitor]]
    : range(probes.length).filter((place) => probes[place].given[visitor] === TICKED);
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
