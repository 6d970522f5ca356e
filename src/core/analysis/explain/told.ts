import type { Bundle } from "../../../walk/bundle.ts";
import type { Position } from "../../../walk/walk.ts";
import { wordsOn } from "../../../walk/words.ts";
import { replyText } from "../../publish/outline.ts";

/** One turn, in the words that the shopper read. */
export type Told = { question: string; answer: string };

export function toldOn(bundle: Bundle, { turns }: Position): Told[] {
  return turns.map((turn, index) => ({
    question: wordsOn(bundle, turn.screen, turns.slice(0, index)).text,
    answer: replyText(bundle, turn),
  }));
}
