import type { Bundle } from "./bundle.ts";
import type { Position } from "./walk.ts";

/** One answer (a place on the screen of one turn), and the score that it gave a product. A filter that it fits gives 0. */
export type Reason = { turn: number; place: number; ticked: boolean; lift: number };

/** Why a product stands where it does, the strongest lift first. */
export function reasonsFor(_bundle: Bundle, _position: Position, _product: number): Reason[] {
  return [];
}
