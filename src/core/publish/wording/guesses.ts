import { type Answer, OTHER, type Question } from "../../questions/question.ts";

/** Whether a question's text was put together from a column's name, which only she can judge. */
export function isGuess({ source, column, filter, whether, answers }: Question): boolean {
  if (whether) return true;
  if (source === "own" || source === "reviews" || column.endsWith("?")) return false;
  return !filter || filter.role === "other" || answers.some(({ sizes }) => sizes);
}

/** Whether a question, or one of its answers, is in the machine's English and not in the words of her data. */
export function isMachineEnglish({ source, column, whether, scale }: Question, answer?: Answer): boolean {
  if (source === "own") return false;
  if (!answer) return Boolean(whether) || !column.endsWith("?");
  return Boolean(whether) || answer.id === OTHER || (Boolean(scale) && /\b(under|to|or|before)\b/i.test(answer.label));
}
