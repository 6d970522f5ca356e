import { type Bundle, screensOf } from "./bundle.ts";
import { type Position, stepOf } from "./walk.ts";

/** The most screens that are still to come, whatever is answered, the present one included. */
export function screensLeft({ steps }: Bundle, position: Position): number {
  const depths: number[] = [];
  const depthOf = (step: number): number =>
    (depths[step] ??= Math.max(screensOf(steps[step]).length, ...steps[step].next.map((next) => 1 + depthOf(next))));
  const { pending } = position;
  return pending[0] === steps[stepOf(position)].screen ? depthOf(stepOf(position)) : pending.length;
}

/** The share of the questions that a shopper has answered, of the most that there may be. */
export function progressOf(bundle: Bundle, position: Position): number {
  const [done, left] = [position.turns.length, screensLeft(bundle, position)];
  return left ? done / (done + left) : 1;
}
