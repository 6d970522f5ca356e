import type { Reply } from "../../../walk/walk.ts";
import { indexOfMax, normalise, range, sum } from "../../lib/numbers.ts";
import { lazily, memoised } from "../../lib/memo.ts";
import { NOT_SURE, TICKED } from "./variables.ts";
import type { ScoredScreen } from "./screens.ts";
import type { ValidationSet } from "./validationSet.ts";

/**
 * Shoppers of one round who have answered alike so far, and so share a belief about the products. It is worked out on
 * demand: most cohorts stand where the questions end, and nothing asks for theirs.
 */
export type Cohort = { round: number; shoppers: number[]; mass: number; belief: () => Float64Array };

export function startingCohorts(validation: ValidationSet): Cohort[] {
  const byRound = Map.groupBy(range(validation.shoppers), (shopper) => validation.rounds[shopper]);
  return [...byRound].map(([round, shoppers]) =>
    cohortOf(validation, round, shoppers, () => validation.beliefs[round]),
  );
}

/** Puts a screen to the cohorts, and returns them by exit with their new beliefs, and those who are not sure. */
export function ask(validation: ValidationSet, cohorts: Cohort[], screen: Pick<ScoredScreen, "variables" | "weights">) {
  const [{ box, outcomes }] = screen.variables;
  const byExit = range(box === undefined ? outcomes : screen.variables.length + 1).map((): Cohort[] => []);
  const unsure: Cohort[] = [];
  const moves = memoised((round: number) => movesOf(validation, screen, round));
  for (const { round, shoppers, belief } of cohorts) {
    const alike = Map.groupBy(shoppers, (shopper) =>
      screen.variables.reduce(
        (key, { given }) => 4 * key + (given[shopper] === NOT_SURE ? outcomes : given[shopper]),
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
 * What a screen multiplies a belief by if every variable has its usual outcome, and by what more for each otthe outcome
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

/** What a shopper replies to the screen made of these variables. */
function replyOf(variables: ScoredScreen["variables"], shopper: number): Reply {
  const [{ given, box }] = variables;
  if (variables.every((variable) => variable.given[shopper] === NOT_SURE)) return null;
  return box === undefined
    ? [given[shopper]]
    : range(variables.length).filter((place) => variables[place].given[shopper] === TICKED);
}

export function commonestReply(variables: ScoredScreen["variables"], shoppers: number[]): Reply {
  const groups = [...Map.groupBy(shoppers, (shopper) => String(replyOf(variables, shopper))).values()];
  return groups.length > 0 ? replyOf(variables, groups[indexOfMax(groups.map(({ length }) => length))][0]) : null;
}

export function massOf(cohorts: Cohort[]): number {
  return sum(cohorts.map(({ mass }) => mass));
}

export function shoppersIn(cohorts: Cohort[]): number[] {
  return cohorts.flatMap(({ shoppers }) => shoppers);
}

function cohortOf(validation: ValidationSet, round: number, shoppers: number[], belief: Cohort["belief"]): Cohort {
  return { round, shoppers, belief, mass: sum(shoppers.map((shopper) => validation.masses[shopper])) };
}
