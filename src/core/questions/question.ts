import type { QuestionKind } from "../../walk/bundle.ts";
import { type AttributeType, itemsIn } from "../catalog/attribute.ts";
import { isUnknown, readAmount, readYesNo } from "../catalog/cells.ts";
import { keyOf } from "../text.ts";

export const MAX_ANSWERS = 12;
export const MAX_BOXES = 8;
/** No answer rests on fewer shoppers, so none can point at a person. */
export const MIN_SHOPPERS = 5;

export const OTHER = "other";

/** Ids are made from what an answer means, never from its place or wording, so her edits survive retraining. */
export type Answer = {
  id: string;
  label: string;
  /** For a number range: its upper edge, which the last range lacks. */
  below?: number;
};

export type Question = {
  id: string;
  kind: QuestionKind;
  text: string;
  /** The shopper attribute that answers it. */
  column: string;
  type: AttributeType;
  answers: Answer[];
};

export function answerIdOf(value: string): string {
  return `is:${keyOf(value)}`;
}

/** Reads a cell as the indexes of the answers that it gives, or as `null` for "Not sure". */
export function answerReader({ type, kind, answers }: Question): (cell: string) => number[] | null {
  const indexOf = new Map(answers.map(({ id }, index) => [id, index]));
  return (cell) => {
    if (isUnknown(cell) || (type === "yes-no" && readYesNo(cell) === undefined)) return null;
    if (type === "number") {
      const amount = readAmount(cell)?.amount;
      return amount === undefined ? null : [answers.findIndex(({ below = Infinity }) => amount < below)];
    }
    const given = itemsIn(cell, type).flatMap((item) => indexOf.get(answerIdOf(item)) ?? indexOf.get(OTHER) ?? []);
    return given.length > 0 || kind === "tick-any" ? given : null;
  };
}
