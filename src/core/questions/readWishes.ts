import { range } from "../lib/numbers.ts";
import { keyOf } from "../lib/text.ts";
import { PRICE } from "../shop/fields.ts";
import { matchFeatureId, middleOf, needFeatureId, productFeatureId, type Wish } from "../shop/wish.ts";
import { answerReader } from "./answerReader.ts";
import { asksBudget, idsOf, type Question } from "./question.ts";
import type { TurnAnswers } from "./readTurn.ts";

/** Reads a case's wishes as a reply. Where they give none of a question's answers, the question was not put. */
export function readWishes(wishes: Wish[], question: Question): TurnAnswers | undefined {
  const chosen = question.whether ? [] : answersWished(wishes, question);
  if (chosen.length === 0) return undefined;
  const boxes = question.kind === "tick-any" ? range(question.answers.length) : [];
  return { chosen, unticked: boxes.filter((box) => !chosen.includes(box)) };
}

function answersWished(wishes: Wish[], question: Question): number[] {
  const { id, kind, source, column, answers } = question;
  if (source !== "shoppers") {
    const wished = new Set(wishes.map(({ feature }) => feature));
    const isWished = (answer: string) => wished.has(matchFeatureId(id, answer)) || wished.has(needFeatureId(answer));
    return range(answers.length).filter((answer) => idsOf(answers[answer]).some(isWished));
  }
  // A survey's budget, or a column named after a product feature, is a wish on that feature.
  const isNumber = question.type === "number";
  const aim = isNumber ? asksBudget(question) && PRICE : keyOf(column);
  const wish =
    wishes.find(({ feature }) => feature === id) ??
    wishes.find(({ feature }) => aim && feature === productFeatureId(aim));
  if (!wish) return [];
  const read = answerReader(question);
  const cells = wish.values ?? [String(middleOf(wish) ?? "")];
  const given = [...new Set(cells.flatMap((cell) => read(cell) ?? []))];
  return kind === "pick-one" && given.length > 1 ? [] : given;
}
