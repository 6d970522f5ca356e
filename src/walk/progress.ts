import type { Bundle } from "./bundle.ts";
import type { Position } from "./walk.ts";

/** How far a shopper has come, from 0 to 1, if her way on is the longest. The present question counts as half done. */
export function progressOf({ steps }: Bundle, { path, turns, pending }: Position): number {
  const depths: number[] = [];
  const depthOf = (step: number): number => (depths[step] ??= 1 + Math.max(-1, ...steps[step].next.map(depthOf)));
  const step = path[path.length - 1];
  const left = pending[0] === steps[step].screen ? depthOf(step) : pending.length;
  return left ? (turns.length + 0.5) / (turns.length + left) : 1;
}
