import { idsOf, type Question } from "./question.ts";

/** What is left of a question after others were asked: of a tick-any question, the boxes not yet shown. */
export function unasked(question: Question, asked: Question[]): Question | undefined {
  const same = asked.filter(({ id }) => id === question.id);
  if (same.length === 0) return question;
  const shown = new Set(same.flatMap(({ answers }) => answers.flatMap(idsOf)));
  const answers = question.answers.filter((answer) => !idsOf(answer).some((id) => shown.has(id)));
  return question.kind === "tick-any" && answers.length > 0 ? { ...question, answers } : undefined;
}
