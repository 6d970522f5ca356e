import type { Bundle } from "../../walk/bundle.ts";
import { advance, type Position, type Reply, start } from "../../walk/walk.ts";

/** The page may hold replies to a finder that has changed since. Walks as far as they still fit, and says if all did. */
export function followReplies(bundle: Bundle, replies: Reply[]): { position: Position; whole: boolean } {
  let position = start(bundle);
  for (const reply of replies) {
    const offered = position.pending.at(0)?.answers.length ?? 0;
    if (reply?.some((place) => place >= offered)) return { position, whole: false };
    position = advance(bundle, position, reply);
  }
  return { position, whole: true };
}
