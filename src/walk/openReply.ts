import type { Bundle } from "./bundle.ts";
import { isOpen, type Position } from "./walk.ts";

/** Of the places that a shopper would choose, those that the widget lets her, going down the screen. */
export function openReply(bundle: Bundle, position: Position, places: number[]): number[] {
  const reply: number[] = [];
  for (const place of places)
    if (isOpen(bundle, position, [place]) && isOpen(bundle, position, [...reply, place])) reply.push(place);
  return reply;
}
