import type { Bundle, Screen } from "./bundle.ts";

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
};

export function start(bundle: Bundle): Position {
  return arrive(bundle, 0, [], []);
}

export function advance(bundle: Bundle, { path, turns, pending }: Position, reply: Reply): Position {
  const [screen, ...fallbacks] = pending;
  if (!screen) return { path, turns, pending };
  const step = bundle.steps[path[path.length - 1]];
  const taken = [...turns, { screen, reply }];
  if (!reply || screen !== step.screen) return { path, turns: taken, pending: fallbacks };
  return arrive(bundle, step.next[exitOf(screen, reply)], path, taken);
}

export function walk(bundle: Bundle, replies: readonly Reply[]): Position {
  return replies.reduce((position, reply) => advance(bundle, position, reply), start(bundle));
}

/** The first answer chosen, in the screen's order, picks the branch. */
export function exitOf(screen: Screen, reply: readonly number[]): number {
  return Math.min(screen.answers.length, ...reply);
}

function arrive(bundle: Bundle, step: number, path: number[], turns: Turn[]): Position {
  const { screen, fallbacks } = bundle.steps[step];
  return { path: [...path, step], turns, pending: screen ? [screen, ...fallbacks] : [] };
}
