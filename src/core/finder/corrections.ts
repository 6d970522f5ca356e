import type { z } from "zod";
import { type Answer, idsOf, type Question } from "../questions/question.ts";
import type { answerConditionSchema, correctionSchema } from "./schemas.ts";

/** The merchandiser's word on one answer: its phrases and conditions, and the ids of products that do and do not suit it. */
export type Correction = z.infer<typeof correctionSchema>;

export type AnswerCondition = z.infer<typeof answerConditionSchema>;

export function correctionOf(corrections: Correction[] = [], question: string, answer: string): Correction | undefined {
  return corrections.find((each) => each.question === question && each.answer === answer);
}

/** An answer's own conditions and, if it was merged, those by which a product suits any of its parts. */
export function conditionsOf(
  corrections: Correction[] | undefined,
  question: string,
  answer: Answer,
): AnswerCondition[] {
  return idsOf(answer).flatMap((id) =>
    (correctionOf(corrections, question, id)?.conditions ?? []).filter(({ suits }) => suits || id === answer.id),
  );
}

/** Changes some of what is corrected of one answer, and keeps the rest. */
export function withCorrection(corrections: Correction[] = [], change: Correction): Correction[] {
  const earlier = correctionOf(corrections, change.question, change.answer);
  return [...corrections.filter((each) => each !== earlier), { ...earlier, ...change }];
}

/** The question with the merchandiser's phrases, or the very same one if there are none. */
export function withEditedPhrases(question: Question, corrections: Correction[] | undefined): Question {
  const edits = question.answers.map(({ id }) => correctionOf(corrections, question.id, id)?.phrases);
  if (!edits.some(Boolean)) return question;
  return { ...question, answers: question.answers.map((answer, place) => ({ ...answer, ...edits[place] })) };
}
