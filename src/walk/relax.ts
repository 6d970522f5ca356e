import type { Bundle } from "./bundle.ts";
import type { Position } from "./walk.ts";

/** Her position without some of her wishes; `dropped` are their places among the turns. */
export type Relaxation = { dropped: number[]; position: Position };

/** The smallest sets of a shopper's wishes whose dropping leaves an offer that is `available`, best first. */
export function relaxations(
  _bundle: Bundle,
  _position: Position,
  _available?: (offer: number) => boolean,
): Relaxation[] {
  return [];
}
