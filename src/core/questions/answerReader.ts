import { itemsIn } from "../catalog/attribute.ts";
import { isUnknown, readAmount, readYesNo } from "../catalog/cells.ts";
import { tagReader } from "../needs/tagReader.ts";
import { keyOf } from "../text.ts";
import { answerIdOf, OTHER, type Question } from "./question.ts";

/** Reads a cell as the indexes of the answers that it gives, or as `null` for "Not sure". */
export function answerReader(question: Question): (cell: string) => number[] | null {
  const { source, whether, type, kind, answers, aliases = {} } = question;
  if (whether) {
    const read = answerReader(whether.question);
    return (cell) => {
      const given = read(cell);
      return given && [given.some((answer) => whether.answers.includes(answer)) ? 0 : 1];
    };
  }
  if (source === "reviews") return tagReader(question);

  const spellings = new Map(Object.entries(aliases));
  const indexOf = new Map(answers.map(({ id }, index) => [id, index]));
  return (cell) => {
    if (isUnknown(cell) || (type === "yes-no" && readYesNo(cell) === undefined)) return null;
    if (type === "number") {
      const amount = readAmount(cell)?.amount;
      return amount === undefined ? null : [answers.findIndex(({ below = Infinity }) => amount < below)];
    }
    const given = itemsIn(cell, type).flatMap(
      (item) => indexOf.get(answerIdOf(spellings.get(keyOf(item)) ?? item)) ?? indexOf.get(OTHER) ?? [],
    );
    return given.length > 0 || kind === "tick-any" ? given : null;
  };
}
