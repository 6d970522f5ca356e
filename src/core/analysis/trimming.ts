import type { ValidationWalk } from "./verdict/validation.ts";
import { indexOfMax, sum } from "../lib/numbers.ts";
import { movesRanking } from "../questions/question.ts";
import { type Plan, stepsIn } from "../finder/plan.ts";

/** One stop of the slider: it ends the questions at `cut` too, which leaves so many steps and this hit rate. */
export type Trim = { cut?: string; steps: number; hits: number };

/** The suggested flowchart gives up no more of the best hit rate than this. */
const AFFORDABLE = 0.005;

/**
 * Ever smaller flowcharts, from the whole one. First to go is the last question that changes the fewest results. That
 * order does not look at what shoppers liked, so the hit rates are not flattered by it. Filters stay, as do `editedIds`.
 */
export function trimsOf(
  plan: Plan,
  editedIds: Set<string | undefined>,
  trails: ValidationWalk[],
): { trims: Trim[]; suggested: number } {
  const changes = new Map<string | undefined, number>();
  for (const { stops, end } of trails) {
    stops.forEach(({ step, shown }, at) => {
      const changed = (stops[at + 1] ?? end).shown.filter((product) => !shown.includes(product)).length;
      changes.set(step, (changes.get(step) ?? 0) + changed);
    });
  }
  const cuts = new Set<string | undefined>();
  const hits = () =>
    sum(trails.map(({ stops, end }) => Number((stops.find(({ step }) => cuts.has(step)) ?? end).hit))) / trails.length;
  const isLast = ({ branches }: Plan) => branches.every(({ plan: child }) => !child.ask || cuts.has(child.id));

  const trims: Trim[] = [{ steps: stepsIn(plan).length, hits: hits() }];
  const waiting = stepsIn(plan)
    .filter(
      (step) =>
        step.ask &&
        movesRanking(step.ask.question) &&
        !step.ask.question.advice?.must &&
        !stepsIn(step).some(({ id }) => editedIds.has(id)),
    )
    .toSorted((a, b) => (changes.get(a.id) ?? 0) - (changes.get(b.id) ?? 0));
  for (let next = waiting.findIndex(isLast); next >= 0; next = waiting.findIndex(isLast)) {
    const [{ id, branches }] = waiting.splice(next, 1);
    cuts.add(id);
    trims.push({ cut: id, steps: trims[trims.length - 1].steps - branches.length, hits: hits() });
  }

  let suggested = indexOfMax(trims.map((trim) => trim.hits));
  const enough = trims[suggested].hits - AFFORDABLE;
  while (trims[suggested + 1]?.hits >= enough) suggested++;
  return { trims, suggested };
}
