import { NO_UNIT, type Unit } from "../../walk/amount.ts";
import { MAX_ANSWERS } from "../../walk/bundle.ts";
import { amountsOf, type Attribute, levelsOf, unitOf } from "../catalog/attribute.ts";
import type { Shop } from "../catalog/shop.ts";
import { sum } from "../numbers.ts";
import { byText, keyOf } from "../text.ts";
import { answerReader } from "./answerReader.ts";
import { type Answer, answerIdOf, type Candidate, MIN_SHOPPERS, SOMETHING_ELSE, type Question } from "./question.ts";
import { numberAnswers, scaleOf } from "./ranges.ts";
import { answerLabel, inReadingOrder, questionText } from "./wording.ts";

/** The commonest items of a list compete for the boxes of its screen. */
const MAX_LIST_ITEMS = 30;
const MONEY = /\b(budget|price|spend)\b/;

/** The questions that the shoppers' attributes can ask, in id order. */
export function attributeCandidates({ shopperAttributes, currency }: Shop): Candidate[] {
  return shopperAttributes
    .flatMap((attribute) => {
      const question = questionFrom(attribute, currency);
      return question ? [{ question, read: attribute.values.map(answerReader(question)), codes: attribute.codes }] : [];
    })
    .toSorted((a, b) => byText(a.question.id, b.question.id));
}

/** The question that a shopper attribute can ask, if it tells shoppers apart. */
export function questionFrom(attribute: Attribute, currency: Unit): Question | undefined {
  const { name, type, aliases, column = name } = attribute;
  if (type === "text") return undefined;
  const choices = type === "number" ? rangesOf(attribute, currency) : { answers: levelAnswers(attribute) };
  const kind = type === "list" ? "tick-any" : "pick-one";
  if (choices.answers.length < (kind === "tick-any" ? 1 : 2)) return undefined;
  return {
    id: `shopper:${keyOf(column)}`,
    kind,
    text: questionText(name, type),
    source: "shoppers",
    column,
    type,
    aliases,
    ...choices,
  };
}

function rangesOf(attribute: Attribute, currency: Unit): Pick<Question, "answers" | "scale"> {
  const amounts = amountsOf(attribute);
  const unit = unitOf(attribute) ?? NO_UNIT;
  const scale = scaleOf(amounts, unit === NO_UNIT && MONEY.test(keyOf(attribute.name)) ? currency : unit);
  return { answers: numberAnswers(amounts, scale, MIN_SHOPPERS), scale };
}

function levelAnswers(attribute: Attribute): Answer[] {
  const levels = levelsOf(attribute);
  const common = levels.filter(({ count }) => count >= MIN_SHOPPERS);
  const answers = (kept: typeof levels) =>
    inReadingOrder(kept.map(({ label }) => ({ id: answerIdOf(label), label: answerLabel(label) })));
  if (attribute.type === "list") return answers(common.slice(0, MAX_LIST_ITEMS));

  const named = common.slice(0, levels.length > MAX_ANSWERS ? MAX_ANSWERS - 1 : MAX_ANSWERS);
  const others = sum(levels.slice(named.length).map(({ count }) => count));
  return others >= MIN_SHOPPERS ? [...answers(named), SOMETHING_ELSE] : answers(named);
}
