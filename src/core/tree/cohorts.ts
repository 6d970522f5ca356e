import type { Reply } from "../../walk/walk.ts";
import { indexOfMax, normalise, range, sum } from "../numbers.ts";
import { lazily, memoised } from "../remembering.ts";
import { NOT_SURE, TICKED } from "./probes.ts";
import type { TriedScreen } from "./screens.ts";
import type { Trial } from "./trial.ts";

/**
 * Visitors of one round who have answered alike so far, and so share a belief about the products. It is worked out on
 * demand: most cohorts stand where the questions end, and nothing asks for theirs.
 */
export type Cohort = { round: number; visitors: number[]; mass: number; belief: () => Float64Array };

export function startingCohorts(trial: Trial): Cohort[] {
  const byRound = Map.groupBy(range(trial.visitors), (visitor) => trial.rounds[visitor]);
  return [...byRound].map(([round, visitors]) => cohortOf(trial, round, visitors, () => trial.beliefs[round]));
}

/** Puts a screen to the cohorts, and returns them by exit with their new beliefs, and those who are not sure. */
export function ask(trial: Trial, cohorts: Cohort[], tried: Pick<TriedScreen, "probes" | "weights">) {
  const [{ box, outcomes }] = tried.probes;
  const byExit = range(box === undefined ? outcomes : tried.probes.length + 1).map((): Cohort[] => []);
  const unsure: Cohort[] = [];
  const moves = memoised((round: number) => movesOf(trial, tried, round));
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
      const update = () => {
        const { usual, instead } = moves(round);
        const updated = scaled(belief().slice(), usual);
        tried.probes.forEach((probe, index) => {
          const outcome = probe.given[group[0]];
          if (outcome !== probe.usual) scaled(updated, instead[index][Math.min(outcome, probe.outcomes)]);
        });
        return normalise(updated);
      };
      byExit[reply[0] ?? byExit.length - 1].push(cohortOf(trial, round, group, lazily(update)));
    }
  }
  return { byExit, unsure };
}

/**
 * What a screen multiplies a belief by if every probe has its usual outcome, and by what more for each other outcome
 * (the last is no outcome). Most boxes are left empty, so this saves most of the passes over the products.
 */
function movesOf({ products }: Trial, { probes, weights }: Pick<TriedScreen, "probes" | "weights">, round: number) {
  const ones = (): Float64Array => new Float64Array(products).fill(1);
  const powers = probes.map(({ factors }, index) => [
    ...factors[round].map((factor) => range(weights[index]).reduce((power) => scaled(power, factor), ones())),
    ones(),
  ]);
  const usuals = probes.map(({ usual }, index) => powers[index][usual]);
  return {
    usual: usuals.reduce(scaled, ones()),
    instead: powers.map((rows, index) =>
      rows.map((row) => row.map((factor, product) => factor / usuals[index][product])),
    ),
  };
}

/** In place. */
function scaled(values: Float64Array, factors: Float64Array): Float64Array {
  for (let index = 0; index < values.length; index++) values[index] *= factors[index];
  return values;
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

function cohortOf(trial: Trial, round: number, visitors: number[], belief: Cohort["belief"]): Cohort {
  return { round, visitors, belief, mass: sum(visitors.map((visitor) => trial.masses[visitor])) };
}
