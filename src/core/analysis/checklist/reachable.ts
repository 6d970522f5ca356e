import type { Bundle, Screen } from "../../../walk/bundle.ts";
import { advance, openPlaces, type Position, start, stepOf } from "../../../walk/walk.ts";
import { range } from "../../lib/numbers.ts";
import { isFilter, ticksAny } from "../../../walk/fitting.ts";

/** A screen as some shopper meets it, and where each open answer leads. */
export type ReachedScreen = { step: number; screen: Screen; position: Position; after: Map<number, Position> };

export type Reachable = { screens: ReachedScreen[]; positions: Position[] };

/**
 * Visits every screen that can be reached, with as many offers as can get there. Where "Not sure" leads to the same
 * step as an answer, it leaves at least as much, so only it is followed: that keeps this linear in the steps.
 */
export function reachableIn(bundle: Bundle): Reachable {
  const reachable: Reachable = { screens: [], positions: [start(bundle)] };
  const visited = range(bundle.steps.length).map(() => new Set<number[]>());
  const visit = (position: Position) => {
    const screen = position.pending.at(0);
    if (!screen) return;
    const step = stepOf(position);
    if (screen === bundle.steps[step].screen) {
      if (visited[step].has(position.offers)) return;
      visited[step].add(position.offers);
    }
    const after = new Map(openPlaces(bundle, position).map((place) => [place, advance(bundle, position, [place])]));
    const unsure = advance(bundle, position, null);
    const boxes = !isFilter(bundle, screen) && ticksAny(bundle, screen);
    const chosen = [...after.values(), ...(boxes ? [advance(bundle, position, [])] : [])];
    reachable.screens.push({ step, screen, position, after });
    reachable.positions.push(unsure, ...chosen);
    const exitOf = ({ path }: Position) => path.at(position.path.length);
    visit(unsure);
    // A step that several answers share is visited once for each, unless they leave the very same offers.
    for (const next of chosen) if (exitOf(next) !== exitOf(unsure) && exitOf(next) !== undefined) visit(next);
  };
  visit(reachable.positions[0]);
  return reachable;
}
