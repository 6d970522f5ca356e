import type { Answer, Question } from "../questions/question.ts";
import type { AnswerRef } from "./rule.ts";

type Span = { from: number; below: number };

export function refTo(question: Pick<Question, "id">, answer: Answer): AnswerRef {
  return { question: question.id, answer: answer.id, parts: answer.parts && idsIn(answer).slice(1) };
}

/**
 * Where an answer stands today, as pairs of a question and an answer: at every use of its question, merged or split.
 * A number range whose edges have moved is found at the use whose ranges come nearest.
 */
export function answersMeant(questions: Question[], ref: AnswerRef): [number, number][] {
  const uses = questions.flatMap((question, index) => (question.id === ref.question ? [{ question, index }] : []));
  const exact = uses.flatMap(({ question, index }) => sameAnswers(question, ref).map((answer) => pair(index, answer)));
  const implied = questions.flatMap(({ whether }, index) => {
    // "Yes" to the paper's "Do you tow?" is the box "towing".
    const same = whether?.question.id === ref.question ? sameAnswers(whether.question, ref) : [];
    const yes = questions[index].answers.findIndex(({ id }) => id === "is:yes");
    return yes >= 0 && whether?.answers.every((answer) => same.includes(answer)) ? [pair(index, yes)] : [];
  });
  const [span] = spansOf(ref).length > 0 ? [hullOf(spansOf(ref))] : [];
  if (exact.length > 0 || !span) return [...exact, ...implied];

  const moved = uses.map(({ question, index }) => {
    const spans = question.answers.map((answer) => spansOf(refTo(question, answer)));
    const alike = spans.flatMap((own, answer) => (own.some((other) => isAlike(span, other)) ? [answer] : []));
    const hull = hullOf(alike.flatMap((answer) => spans[answer]));
    return {
      pairs: alike.map((answer) => pair(index, answer)),
      gap: gapOf(span.from, hull.from) + gapOf(span.below, hull.below),
    };
  });
  const least = Math.min(...moved.map(({ gap }) => gap));
  return [...moved.flatMap(({ pairs, gap }) => (gap === least ? pairs : [])), ...implied];
}

/** The answers that are this one, hold it as a part, or were parts of it. */
export function sameAnswers({ answers }: Pick<Question, "answers">, { answer, parts = [] }: AnswerRef): number[] {
  const wanted = new Set([answer, ...parts]);
  return answers.flatMap((other, index) => (idsIn(other).some((id) => wanted.has(id)) ? [index] : []));
}

/** The numbers that an answer covers, which its id spells out. */
export function spansOf({ answer, parts = [] }: AnswerRef): Span[] {
  return [answer, ...parts].flatMap((id) => {
    const [, from, below] = /^range:([-\d.e]*?)\.\.([-\d.e]*)$/.exec(id) ?? [];
    return from === undefined
      ? []
      : [{ from: from ? Number(from) : -Infinity, below: below ? Number(below) : Infinity }];
  });
}

export function hullOf(spans: Span[]): Span {
  return { from: Math.min(...spans.map(({ from }) => from)), below: Math.max(...spans.map(({ below }) => below)) };
}

/** One of the two holds the middle of the other. The middle of "Under 30" is as low as numbers go. */
function isAlike(a: Span, b: Span): boolean {
  const holdsMiddle = (span: Span, other: Span) => {
    const middle = (other.from + other.below) / 2;
    return middle >= span.from && (middle < span.below || span.below === Infinity);
  };
  return holdsMiddle(a, b) || holdsMiddle(b, a);
}

/** From 0 for the same edge to 1 for edges that have nothing in common. */
function gapOf(a: number, b: number): number {
  return a === b ? 0 : Math.abs(a - b) / (Math.abs(a) + Math.abs(b)) || 1;
}

function idsIn({ id, parts = [] }: Answer): string[] {
  return [id, ...parts.flatMap(idsIn)];
}

function pair(question: number, answer: number): [number, number] {
  return [question, answer];
}
