import type { Bundle } from "../../../walk/bundle.ts";
import type { Position } from "../../../walk/walk.ts";
import { wordsOn } from "../../../walk/words.ts";
import { replyText } from "../../publish/outline.ts";

/** One turn, in the words that the shopper read. */
export type AnswerText = { question: string; answer: string };

export function answerTexts(bundle: Bundle, { turns }: Pick<Position, "turns">): AnswerText[] {
  return turns.map((turn, index) => ({
    question: wordsOn(bundle, turn.screen, turns.slice(0, index)).text,
    answer: replyText(bundle, turn),
  }));
}
