import { isUnknown, readList } from "../../shop/cells.ts";
import { range } from "../../lib/numbers.ts";
import { answerReader } from "../answerReader.ts";
import { idsOf, OTHER, type Question } from "../question.ts";
import { keyOf } from "../../lib/text.ts";

export const FOR_ANYONE =
  /^(unisex|all|any|everyone|adults?|one size( fits (all|most))?|o\/?s|osf[am]|einheitsgröße|taille unique|tu|uni|no ?size|(talla |tamanho )?[uú]nic[ao])$/;
const CHILDREN = /^(kids?|child(ren)?|youth|juniors?|boys?|girls?|baby|babies)\b/;

/** Reads an offer's cell as the answers of a filter that it fits. */
export function offerReader(question: Question): (cell: string) => number[] {
  const { answers, filter, scale } = question;
  const all = range(answers.length);
  const read = answerReader(question);
  return (cell) => {
    // What comes in no size fits any, and what is made for nobody in particular suits any adult.
    const unstated = isUnknown(cell) || FOR_ANYONE.test(keyOf(cell));
    if (unstated && filter?.role === "size") return all;
    if (unstated && filter?.role === "audience")
      return all.filter((answer) => !CHILDREN.test(answers[answer].id.replace(/^(any:)?is:/, "")));
    // What has no price is within no budget but the last.
    if (scale?.ceiling) return all.slice(read(cell)?.[0] ?? -1);
    if (answers[0].sizes)
      return all.filter((answer) =>
        answers[answer].sizes?.some((size) => readList(cell).map(keyOf).includes(keyOf(size))),
      );
    return read(cell) ?? all.filter((answer) => idsOf(answers[answer]).includes(OTHER));
  };
}
