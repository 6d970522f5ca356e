import type { Bundle } from "./bundle.ts";
import type { Position } from "./walk.ts";

/** The most screens that are still to come on the flowchart's paths, the present one included. */
export function screensLeft({ steps }: Bundle, { path, pending }: Position): number {
  const depths: number[] = [];
  const depthOf = (step: number): number => (depths[step] ??= 1 + Math.max(-1, ...steps[step].next.map(depthOf)));
  const step = path[path.length - 1];
  return pending[0] === steps[step].screen ? depthOf(step) : pending.length;
}

/** How far a shopper has come, from 0 to 1. The present question counts as half done. */
export function progressOf(bundle: Bundle, position: Position): number {
  const [done, left] = [position.turns.length, screensLeft(bundle, position)];
  return left ? (done + 0.5) / (done + left) : 1;
}
