import { answerIdOf, idsOf, type Question } from "../../questions/question.ts";
import type { AnswerRef } from "../../finder/rule.ts";
import { distance, hullOf, isAlike, spansOf } from "../../questions/spans.ts";

/** The answers that have one of these ids, or hold it as a part. */
function sameAnswers({ answers }: Question, ids: string[]): number[] {
  return answers.flatMap((answer, index) => (idsOf(answer).some((id) => ids.includes(id)) ? index : []));
}

/** As `sameAnswers`, but number ranges go by the numbers that they cover. */
export function likeAnswers(question: Question, ids: string[]): number[] {
  const spans = spansOf(ids);
  if (spans.length === 0) return sameAnswers(question, ids);
  return question.answers.flatMap((answer, index) =>
    spansOf(idsOf(answer)).some((own) => spans.some((span) => isAlike(span, own))) ? index : [],
  );
}

/**
 * Where an answer stands today, as pairs of a question and an answer: at every use of its question, merged or split.
 * A number range whose edges have moved is found at the use whose ranges come nearest.
 */
export function answersMeant(
  questions: Question[],
  { question: id, answer, parts = [] }: AnswerRef,
): [number, number][] {
  const ids = [answer, ...parts];
  const found = (answersOf: (question: Question) => number[]) =>
    questions.flatMap((question, index) => answersOf(question).map((place): [number, number] => [index, place]));
  // "Yes" to the paper's "Do you tow?" is the box "towing".
  const implied = found((question) => {
    const { whether } = question;
    const same = whether?.question.id === id ? likeAnswers(whether.question, ids) : [];
    return whether?.answers.every((index) => same.includes(index)) ? sameAnswers(question, [answerIdOf("Yes")]) : [];
  });
  const exact = found((question) => (question.id === id ? sameAnswers(question, ids) : []));
  if (exact.length > 0) return [...exact, ...implied];

  const gapAt = (question: Question) => {
    const alike = likeAnswers(question, ids).flatMap((index) => idsOf(question.answers[index]));
    return distance(hullOf(spansOf(ids)), hullOf(spansOf(alike)));
  };
  const uses = questions.filter((question) => question.id === id);
  const least = Math.min(...uses.map(gapAt));
  const nearest = uses.filter((question) => gapAt(question) === least);
  return [...found((question) => (nearest.includes(question) ? likeAnswers(question, ids) : [])), ...implied];
}
