import type { Bundle } from "../../../walk/bundle.ts";
import { ticksAny } from "../../../walk/fitting.ts";
import { advance, isOpen, openPlaces, type Position, type Reply } from "../../../walk/walk.ts";
import { range } from "../../lib/numbers.ts";

/** Of more boxes than this, each is ticked alone. */
const MOST_COMBINED = 10;

export function replyCount(bundle: Bundle, position: Position): number {
  const { length } = position.pending[0].answers;
  return 1 + (ticksAny(bundle, position.pending[0]) ? 2 ** length : length);
}

export function everyReply(bundle: Bundle, position: Position): Reply[] {
  const places = openPlaces(bundle, position);
  return ticksAny(bundle, position.pending[0])
    ? [...range(2 ** places.length).map((ticks) => places.filter((_, box) => (ticks >> box) & 1)), null]
    : [...places.map((place) => [place]), null];
}

/** Wherever the questions can end from here, and "skipped" wherever some replies were too many to try. */
export function* everyEnd(bundle: Bundle, position: Position): Generator<Position | "skipped"> {
  if (position.pending.length === 0) {
    yield position;
    return;
  }
  const places = openPlaces(bundle, position);
  const tooMany = ticksAny(bundle, position.pending[0]) && places.length > MOST_COMBINED;
  if (tooMany) yield "skipped";
  for (const reply of tooMany ? places.map((place) => [place]) : everyReply(bundle, position))
    if (!reply?.length || isOpen(bundle, position, reply)) yield* everyEnd(bundle, advance(bundle, position, reply));
}
