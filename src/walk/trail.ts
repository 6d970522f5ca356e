import type { Bundle } from "./bundle.ts";
import { ANSWERED, type Move, PASSED, UNSURE } from "./visitReport.ts";
import { advance, openPlaces, type Position, type Reply, start, stepOf } from "./walk.ts";

/** A move for each screen of each step, up to the last that was replied to; and one for a step with no reply. */
export function movesTo(bundle: Bundle, { path, turns }: Position): Move[] {
  const codes = new Map(path.map((step) => [step, [PASSED]]));
  let position: Position | undefined;
  for (const { reply } of turns) {
    position ??= start(bundle);
    const step = stepOf(position);
    const asked = bundle.steps[step].fallbacks.length + 1 - position.pending.length;
    const own = codes.get(step) ?? [];
    while (own.length < asked) own.push(PASSED);
    own[asked] = codeOf(bundle, position, reply);
    position = advance(bundle, position, reply);
  }
  return [...codes].flatMap(([step, own]) => own.map((code) => ({ step, code })));
}

function codeOf(bundle: Bundle, position: Position, reply: Reply): number {
  if (!reply) return UNSURE;
  const [{ question, answers }] = position.pending;
  if (bundle.questions[question].kind === "pick-one") return ANSWERED + reply[0];
  const open = openPlaces(bundle, position);
  return answers.reduce(
    (code, _, place) =>
      code + (reply.includes(place) ? 2 ** place : open.includes(place) ? 0 : 2 ** (answers.length + place)),
    ANSWERED,
  );
}
