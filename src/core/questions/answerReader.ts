import { itemsIn, mergedCell } from "../catalog/attribute.ts";
import { isUnknown, readAmount, readYesNo } from "../catalog/cells.ts";
import { plainSizes } from "../filters/sizes.ts";
import { tagReader } from "../needs/tagReader.ts";
import { answerIdOf, OTHER, type Question } from "./question.ts";

/** Reads a cell as the indexes of the answers that it gives, or as `null` for "Not sure". */
export function answerReader(question: Question): (cell: string) => number[] | null {
  const { source, whether, type, kind, answers } = question;
  if (whether) {
    const read = answerReader(whether.question);
    return (cell) => {
      const given = read(cell);
      return given && [given.some((answer) => whether.answers.includes(answer)) ? 0 : 1];
    };
  }
  if (source === "reviews") return tagReader(question);

  const indexOf = new Map(answers.map(({ id }, index) => [id, index]));
  return (written) => {
    const cell = mergedCell(written, question);
    if (isUnknown(cell) || (type === "yes-no" && readYesNo(cell) === undefined)) return null;
    if (type === "number") {
      const amount = readAmount(cell)?.amount;
      return amount === undefined ? null : [answers.findIndex(({ below = Infinity }) => amount < below)];
    }
    const items = question.filter?.role === "size" ? itemsIn(cell, type).flatMap(plainSizes) : itemsIn(cell, type);
    const given = items.flatMap((item) => indexOf.get(answerIdOf(item)) ?? indexOf.get(OTHER) ?? []);
    return given.length > 0 || kind === "tick-any" ? given : null;
  };
}
