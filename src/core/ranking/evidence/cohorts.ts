import type { Reply } from "../../../walk/walk.ts";
import { indexOfMax, normalise, range, sum } from "../../lib/numbers.ts";
import { lazily, memoised } from "../../lib/memo.ts";
import { NOT_SURE, TICKED } from "./variables.ts";
import type { ScoredScreen } from "./screens.ts";
import type { ValidationSet } from "./validationSet.ts";

/**
 * Visitors of one round who have answered alike so far, and so share a belief about the products. It is worked out on
 * demand: most cohorts stand where the questions end, and nothing asks for theirs.
 */
export type Cohort = { round: number; visitors: number[]; mass: number; belief: () => Float64Array };

export function startingCohorts(validation: ValidationSet): Cohort[] {
  const byRound = Map.groupBy(range(validation.visitors), (visitor) => validation.rounds[visitor]);
  return [...byRound].map(([round, visitors]) =>
    cohortOf(validation, round, visitors, () => validation.beliefs[round]),
  );
}

/** Puts a screen to the cohorts, and returns them by exit with their new beliefs, and those who are not sure. */
export function ask(validation: ValidationSet, cohorts: Cohort[], screen: Pick<ScoredScreen, "variables" | "weights">) {
  const [{ box, outcomes }] = screen.variables;
  const byExit = range(box === undefined ? outcomes : screen.variables.length + 1).map((): Cohort[] => []);
  const unsure: Cohort[] = [];
  const moves = memoised((round: number) => movesOf(validation, screen, round));
  for (const { round, visitors, belief } of cohorts) {
    const alike = Map.groupBy(visitors, (visitor) =>
      screen.variables.reduce(
        (key, { given }) => 4 * key + (given[visitor] === NOT_SURE ? outcomes : given[visitor]),
        0,
      ),
    );
    for (const group of alike.values()) {
      const reply = replyOf(screen.variables, group[0]);
      if (!reply) {
        unsure.push(cohortOf(validation, round, group, belief));
        continue;
      }
      const update = () => {
        const { usual, instead } = moves(round);
        const updated = scaled(belief().slice(), usual);
        screen.variables.forEach((variable, index) => {
          const outcome = variable.given[group[0]];
          if (outcome !== variable.usual) scaled(updated, instead[index][Math.min(outcome, variable.outcomes)]);
        });
        return normalise(updated);
      };
      byExit[reply[0] ?? byExit.length - 1].push(cohortOf(validation, round, group, lazily(update)));
    }
  }
  return { byExit, unsure };
}

/**
 * What a screen multiplies a belief by if every variable has its usual outcome, and by what more for each other outcome
 * (the last is no outcome). Most boxes are left empty, so this saves most of the passes over the products.
 */
function movesOf(
  { products }: ValidationSet,
  { variables, weights }: Pick<ScoredScreen, "variables" | "weights">,
  round: number,
) {
  const ones = (): Float64Array => new Float64Array(products).fill(1);
  const powers = variables.map(({ factors }, index) => [
    ...factors[round].map((factor) => range(weights[index]).reduce((power) => scaled(power, factor), ones())),
    ones(),
  ]);
  const usuals = variables.map(({ usual }, index) => powers[index][usual]);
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

/** What a visitor replies to the screen made of these variables. */
function replyOf(variables: ScoredScreen["variables"], visitor: number): Reply {
  const [{ given, box }] = variables;
  if (variables.every((variable) => variable.given[visitor] === NOT_SURE)) return null;
  return box === undefined
    ? [given[visitor]]
    : range(variables.length).filter((place) => variables[place].given[visitor] === TICKED);
}

export function commonestReply(variables: ScoredScreen["variables"], visitors: number[]): Reply {
  const groups = [...Map.groupBy(visitors, (visitor) => String(replyOf(variables, visitor))).values()];
  return groups.length > 0 ? replyOf(variables, groups[indexOfMax(groups.map(({ length }) => length))][0]) : null;
}

export function massOf(cohorts: Cohort[]): number {
  return sum(cohorts.map(({ mass }) => mass));
}

export function visitorsIn(cohorts: Cohort[]): number[] {
  return cohorts.flatMap(({ visitors }) => visitors);
}

function cohortOf(validation: ValidationSet, round: number, visitors: number[], belief: Cohort["belief"]): Cohort {
  return { round, visitors, belief, mass: sum(visitors.map((visitor) => validation.masses[visitor])) };
}
