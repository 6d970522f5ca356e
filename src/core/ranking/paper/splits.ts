import { range } from "../../lib/numbers.ts";
import { repliesWhether } from "../../questions/candidates.ts";
import { answerIdOf, type Candidate, OTHER, type Question } from "../../questions/question.ts";
import { rangeLabel } from "../../lib/scale.ts";

export const YES = 0;
export const NO = 1;
export const NO_SIDE = 2;

/** One of the paper's user attributes: a yes/no question. A shopper's side is `sides[codes[shopper]]`. */
export type YesNoSplit = { question: Question; sides: Uint8Array; codes: Int32Array };

const YES_NO = ["Yes", "No"].map((label) => ({ id: answerIdOf(label), label }));

/** A split for each answer or box of the candidates, and for each edge between number ranges. */
export function splitsOf(candidates: Candidate[]): YesNoSplit[] {
  return candidates.flatMap((candidate) =>
    whetherQuestions(candidate.question).map((question) => ({
      question,
      sides: Uint8Array.from(repliesWhether(candidate, question.whether), (reply) => reply?.[0] ?? NO_SIDE),
      codes: candidate.codes,
    })),
  );
}

export function sideOf({ sides, codes }: YesNoSplit, shopper: number): number {
  return sides[codes[shopper]];
}

/** The shoppers who say yes, and those who say no. */
export function divide({ sides, codes }: YesNoSplit, shoppers: Int32Array): Int32Array[] {
  const groups = [YES, NO, NO_SIDE].map(() => new Int32Array(shoppers.length));
  const sizes = new Int32Array(groups.length);
  for (let index = 0; index < shoppers.length; index++) {
    const side = sides[codes[shoppers[index]]];
    groups[side][sizes[side]++] = shoppers[index];
  }
  return [YES, NO].map((side) => groups[side].subarray(0, sizes[side]));
}

/** How many of the shoppers are on the smaller side. */
export function smallerSide({ sides, codes }: YesNoSplit, shoppers: Int32Array): number {
  const sizes = new Int32Array(NO_SIDE + 1);
  for (let index = 0; index < shoppers.length; index++) sizes[sides[codes[shoppers[index]]]]++;
  return Math.min(sizes[YES], sizes[NO]);
}

function whetherQuestions(question: Question) {
  const { id, kind, source, column, answers, scale } = question;
  const yesNoQuestion = (key: string, label: string, chosen: number[]) => ({
    id: `${id}?${key}`,
    kind: "pick-one" as const,
    text: wordingOf(question, label),
    source,
    column,
    type: "yes-no" as const,
    answers: YES_NO,
    whether: { question, answers: chosen },
  });
  if (scale) {
    return answers
      .slice(0, -1)
      .map(({ below }, last) => yesNoQuestion(`below:${below}`, rangeLabel(undefined, below, scale), range(last + 1)));
  }
  // Of two answers, the second is the first one's "No"; and "Something else" means nothing without the rest.
  const asked = kind === "pick-one" && answers.length === 2 ? answers.slice(0, 1) : answers;
  return asked.flatMap((answer, index) =>
    answer.id === OTHER ? [] : [yesNoQuestion(answer.id, answer.label, [index])],
  );
}

function wordingOf({ text, source, type }: Question, label: string): string {
  if (source === "reviews") return `${label}: does this matter to you?`;
  if (type === "yes-no") return text;
  const answer = type === "number" ? label.charAt(0).toLowerCase() + label.slice(1) : `“${label}”`;
  const [, yours] = /^What is (your .+)\?$/.exec(text) ?? [];
  if (yours) return `Is ${yours} ${answer}?`;
  const [, topic] = /^(.+): which apply to you\?$/.exec(text) ?? [];
  return topic ? `${topic}: does ${answer} apply to you?` : `${text} Would you say ${answer}?`;
}
