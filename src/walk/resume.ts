import type { Bundle } from "./bundle.ts";

import { advance, isOpen, type Position, type Reply, type Turn } from "./walk.ts";

/** Walks on for as long as `replyAt` knows the reply. */
export function advanceWhileKnown(
  bundle: Bundle,
  position: Position,
  replyAt: (at: Position) => Reply | undefined,
): Position {
  const reply = position.pending[0] && replyAt(position);
  return reply === undefined ? position : advanceWhileKnown(bundle, advance(bundle, position, reply), replyAt);
}

/** What a shopper said to the same question on another branch, if that still says all that this screen asks. */
export function keptReply(bundle: Bundle, position: Position, turns: Turn[]): Reply | undefined {
  const { question, answers } = position.pending[0];
  for (const { screen, reply } of turns) {
    if (screen.question !== question) continue;
    const chosen =
      reply && answers.flatMap((answer, place) => (reply.includes(screen.answers.indexOf(answer)) ? place : []));
    const stillSaid =
      chosen && bundle.questions[question].kind === "pick-one"
        ? chosen.length
        : answers.every((answer) => screen.answers.includes(answer));
    if (stillSaid && (!chosen?.length || isOpen(bundle, position, chosen))) return chosen;
  }
  return undefined;
}
