import type { Bundle } from "../../walk/bundle.ts";
import { isFilter } from "../../walk/fitting.ts";
import { advance, type Position, type Reply } from "../../walk/walk.ts";
import { memoised } from "../lib/memo.ts";

/**
 * `advance` for many shoppers who share a start. The opening filters cost a pass over all the offers, and have few
 * answers, so where they lead is worked out once.
 */
export function advancer(bundle: Bundle): (position: Position, reply: Reply) => Position {
  const after = memoised((position: Position) =>
    memoised((place: number | undefined) => advance(bundle, position, place === undefined ? null : [place])),
  );
  return (position, reply) =>
    isFilter(bundle, position.pending[0]) && position.turns.every(({ screen }) => isFilter(bundle, screen))
      ? after(position)(reply?.at(0))
      : advance(bundle, position, reply);
}
