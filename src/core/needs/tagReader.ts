import { phraseMatcher } from "../../walk/phrases.ts";
import type { Question } from "../questions/question.ts";

/** Reads a text as the tags that it ticks, or an empty one as `null` for "Not sure". */
export function tagReader({ answers }: Question): (text: string) => number[] | null {
  const match = phraseMatcher(answers.map(({ phrases = [] }) => phrases));
  return (text) => (text.trim() === "" ? null : match(text));
}
