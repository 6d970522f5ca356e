import type { Question } from "../questions/question.ts";

export function tagReader(_question: Question): (text: string) => number[] | null {
  return () => null;
}
