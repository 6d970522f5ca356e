import type { Bundle } from "./bundle.ts";
import { ticksAny } from "./fitting.ts";
import { isOpen, type Position, type Reply } from "./walk.ts";

/** Of the places that a shopper would choose, those that the widget allows, going down the screen. */
export function openReply(bundle: Bundle, position: Position, places: number[]): number[] {
  const reply: number[] = [];
  for (const place of places)
    if (isOpen(bundle, position, [place]) && isOpen(bundle, position, [...reply, place])) reply.push(place);
  return reply;
}

/** The reply of a shopper whose answers to the pending question, by their numbers, are `given`. None on offer is "Not sure". */
export function replyGiving(bundle: Bundle, position: Position, given: number[]): Reply {
  const [screen] = position.pending;
  const places = given.map((answer) => screen.answers.indexOf(answer)).filter((place) => place >= 0);
  // A must-have is never given up, even if that leaves nothing.
  const open = bundle.questions[screen.question].must ? places : openReply(bundle, position, places);
  const chosen = ticksAny(bundle, screen) ? open.toSorted((a, b) => a - b) : open.slice(0, 1);
  return chosen.length > 0 || ticksAny(bundle, screen) ? chosen : null;
}
