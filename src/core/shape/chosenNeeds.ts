import type { Answer, Question } from "../questions/question.ts";
import type { Workbench } from "./workbench.ts";

/** A kept question about needs, after what she has since banned, merged and renamed, if anything is left of it. */
export function withChosenNeeds(bench: Workbench, question: Question): Question | undefined {
  const { source, whether } = question;
  if (source !== "reviews") return question;
  const today = bench.candidates.find((candidate) => candidate.question.source === "reviews")?.question.answers ?? [];
  const current = (answer: Answer) => today.find(({ id }) => id === answer.id);
  // A need that the reviews merely no longer hold stays on her step.
  const stays = (answer: Answer) =>
    current(answer) ?? !bench.shop.tagChoices.tags.some(({ id, banned, into }) => id === answer.id && (banned || into));
  if (whether) return whether.answers.some((box) => stays(whether.question.answers[box])) ? question : undefined;
  const answers = question.answers.filter(stays).map((answer) => current(answer) ?? answer);
  return answers.length > 0 ? { ...question, answers } : undefined;
}
