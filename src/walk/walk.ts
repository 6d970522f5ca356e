import type { Bundle, Screen } from "./bundle.ts";
import { allowedBy, isFilter, openPlaces } from "./fitting.ts";

/** The places, on a screen, of the answers chosen; `null` is "Not sure". */
export type Reply = number[] | null;

export type Turn = { screen: Screen; reply: Reply };

/** Where a shopper stands. */
export type Position = {
  /** The steps passed, ending with the present one. Fallback questions stay on their step. */
  path: number[];
  turns: Turn[];
  /** The screen to show now, then those that follow "Not sure"; empty when the questions are over. */
  pending: Screen[];
  /** The offers that fit every filter answered so far. */
  offers: number[];
};

export function start(bundle: Bundle): Position {
  return arrive(bundle, 0, { path: [], turns: [], pending: [], offers: bundle.offers.map((_, offer) => offer) });
}

export function advance(bundle: Bundle, position: Position, reply: Reply): Position {
  const [screen, ...fallbacks] = position.pending;
  if (!screen) return position;
  const step = bundle.steps[position.path[position.path.length - 1]];
  const moved = { ...position, turns: [...position.turns, { screen, reply }] };
  if (isFilter(bundle, screen))
    moved.offers = reply ? allowedBy(bundle, position.offers, screen, reply[0]) : position.offers;
  else if (!reply && step.unsure !== undefined) return arrive(bundle, step.unsure, moved);
  else if (!reply || screen !== step.screen) return { ...moved, pending: fallbacks };
  return arrive(bundle, step.next[exitOf(screen, reply ?? [])], moved);
}

export function walk(bundle: Bundle, replies: readonly Reply[]): Position {
  return replies.reduce((position, reply) => advance(bundle, position, reply), start(bundle));
}

/** The first answer chosen, in the screen's order, picks the branch. */
export function exitOf(screen: Screen, reply: readonly number[]): number {
  return Math.min(screen.answers.length, ...reply);
}

function arrive(bundle: Bundle, step: number, from: Position): Position {
  const { screen, next, fallbacks } = bundle.steps[step];
  const position = { ...from, path: [...from.path, step], pending: screen ? [screen, ...fallbacks] : [] };
  if (!screen || !isFilter(bundle, screen)) return position;
  // A filter that leaves no choice is not asked.
  const open = openPlaces(bundle, position.offers, screen);
  return open.length > 1 ? position : arrive(bundle, next[exitOf(screen, open)], position);
}
