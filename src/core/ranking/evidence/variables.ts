import type { Candidate } from "../../questions/question.ts";

export const NOT_SURE = 255;
export const TICKED = 0;
export const UNTICKED = 1;

/** The unit of evidence: a pick-one question, whose outcomes are its answers, or one box, ticked or not. */
export type AnswerVariable = {
  question: number;
  /** The answer that is this box; absent for a pick-one question. */
  box?: number;
  outcomes: number;
  /** Its outcomes are many ranges of a number, lowest first. */
  ordered?: boolean;
  /** Per shopper: the outcome, or `NOT_SURE`. */
  given: Uint8Array;
  /** For an answer of an advice question, per product: the strength of its match. */
  matches?: Int8Array;
};

export function variablesOf({ question, read, codes, unseen, matches }: Candidate, index: number): AnswerVariable[] {
  const given = (byValue: Uint8Array) => {
    const outcomes = new Uint8Array(codes.length);
    for (let shopper = 0; shopper < outcomes.length; shopper++) outcomes[shopper] = byValue[codes[shopper]];
    return outcomes;
  };
  if (question.kind === "pick-one" && !matches) {
    return [
      {
        question: index,
        outcomes: question.answers.length,
        ordered: question.type === "number" && question.answers.length > 4,
        given: given(Uint8Array.from(read, (answers) => (answers ? answers[0] : NOT_SURE))),
      },
    ];
  }
  const unticked = Uint8Array.from(read, (answers) => (answers ? UNTICKED : NOT_SURE));
  const boxes = question.answers.map(() => unticked.slice());
  read.forEach((answers, code) => {
    if (!answers) return;
    for (const box of unseen?.[code] ?? []) boxes[box][code] = NOT_SURE;
    for (const box of answers) boxes[box][code] = TICKED;
  });
  return boxes.map((byValue, box) => ({
    question: index,
    box,
    outcomes: 2,
    matches: matches?.[box],
    given: given(byValue),
  }));
}

/** Boxes as one pick-one variable, whose outcome is the first that is ticked. */
export function firstTicked(boxes: AnswerVariable[]): AnswerVariable {
  const given = new Uint8Array(boxes[0].given.length).fill(NOT_SURE);
  for (let box = boxes.length - 1; box >= 0; box--) {
    const own = boxes[box].given;
    for (let shopper = 0; shopper < given.length; shopper++) if (own[shopper] === TICKED) given[shopper] = box;
  }
  return { question: boxes[0].question, outcomes: boxes.length, given };
}
