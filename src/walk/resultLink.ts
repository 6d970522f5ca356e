import type { Bundle } from "./bundle.ts";
import { advanceWhileKnown } from "./resume.ts";
import { openReply } from "./openReply.ts";
import { openPlaces, type Position, start, type Turn } from "./walk.ts";
import { wordsOn } from "./words.ts";

/**
 * A shopper's turns as a short text. An update renumbers everything, so each turn has a check of what it meant:
 * `0_3-1x9k2f` is the first and fourth box of the question whose words have that check.
 */
export function codeOf(bundle: Bundle, turns: Turn[]): string {
  return turns.map((turn) => `${turn.reply?.join("_") ?? "n"}-${checkOf(bundle, turn)}`).join(".");
}

/** Follows a code for as long as it means what it did. `whole` says that it led all the way. */
export function followCode(bundle: Bundle, code: string): { position: Position; whole: boolean } {
  const parts = code ? code.split(".") : [];
  const position = advanceWhileKnown(bundle, start(bundle), (at) => {
    const [screen] = at.pending;
    const [places, check] = parts[at.turns.length]?.split("-") ?? [];
    if (!check) return undefined;

    // One answer is known by its label, wherever it now stands.
    const replies =
      places === "n"
        ? [null]
        : bundle.questions[screen.question].kind === "pick-one"
          ? openPlaces(bundle, at).map((place) => [place])
          : [
              openReply(
                bundle,
                at,
                [...screen.answers.keys()].filter((place) => places.split("_").includes(`${place}`)),
              ),
            ];
    return replies.find((reply) => checkOf(bundle, { screen, reply }) === check);
  });
  return { position, whole: position.turns.length === parts.length };
}

/** FNV-1a of the question and what was chosen. A box left empty says something too, so all boxes count. */
function checkOf(bundle: Bundle, { screen, reply }: Turn): string {
  const { kind } = bundle.questions[screen.question];
  const { text, labels } = wordsOn(bundle, screen, []);
  const meaning = JSON.stringify([text, reply?.map((place) => labels[place]), reply && kind === "tick-any" && labels]);
  let hash = 0x811c9dc5;
  for (let at = 0; at < meaning.length; at++) hash = Math.imul(hash ^ meaning.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}
