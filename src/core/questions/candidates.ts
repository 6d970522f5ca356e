import { NO_UNIT, type Unit } from "../../walk/amount.ts";
import { amountsOf, type Attribute, levelsOf, unitOf } from "../catalog/attribute.ts";
import { sum } from "../numbers.ts";
import { keyOf } from "../text.ts";
import { type Answer, answerIdOf, MAX_ANSWERS, MIN_SHOPPERS, OTHER, type Question } from "./question.ts";
import { rangeAnswers } from "./ranges.ts";
import { answerLabel, inReadingOrder, questionText } from "./wording.ts";

/** The commonest items of a list compete for the boxes of its screen. */
const MAX_LIST_ITEMS = 30;
const MONEY = /\b(budget|price|spend)\b/;

/** The question that a shopper attribute can ask, if it tells shoppers apart. */
export function questionFrom(attribute: Attribute, currency: Unit): Question | undefined {
  const { name, type } = attribute;
  const answers = answersFrom(attribute, currency);
  const kind = type === "list" ? "tick-any" : "pick-one";
  if (answers.length < (kind === "tick-any" ? 1 : 2)) return undefined;
  return { id: `shopper:${keyOf(name)}`, kind, text: questionText(name, type), column: name, type, answers };
}

function answersFrom(attribute: Attribute, currency: Unit): Answer[] {
  if (attribute.type === "text") return [];
  if (attribute.type === "number") {
    const unit = unitOf(attribute) ?? NO_UNIT;
    const bareMoney = unit === NO_UNIT && MONEY.test(keyOf(attribute.name));
    return rangeAnswers(amountsOf(attribute), bareMoney ? currency : unit);
  }
  const levels = levelsOf(attribute);
  const common = levels.filter(({ count }) => count >= MIN_SHOPPERS);
  const answers = (kept: typeof levels) =>
    inReadingOrder(kept.map(({ label }) => ({ id: answerIdOf(label), label: answerLabel(label) })));
  if (attribute.type === "list") return answers(common.slice(0, MAX_LIST_ITEMS));

  const named = common.slice(0, levels.length > MAX_ANSWERS ? MAX_ANSWERS - 1 : MAX_ANSWERS);
  const others = sum(levels.slice(named.length).map(({ count }) => count));
  return others >= MIN_SHOPPERS ? [...answers(named), { id: OTHER, label: "Something else" }] : answers(named);
}
