import { NO_UNIT, type Unit } from "../../walk/amount.ts";
import { MAX_ANSWERS } from "../../walk/bundle.ts";
import { amountsOf, type Attribute, levelsOf, rowsIn, unitOf } from "../shop/attribute.ts";
import type { Shop } from "../shop/shop.ts";
import { byText, keyOf, answerLabel } from "../lib/text.ts";
import { attributeKey } from "../shop/scope.ts";
import { shoppersSaying, ticksOf } from "./needs/tag.ts";
import { quietly } from "../lib/progress.ts";
import { withVisitAnswers } from "./withVisitAnswers.ts";
import { matchedCandidates } from "./matching/matchedCandidates.ts";
import { answerReader, yesOrNo } from "./answerReader.ts";
import {
  type Answer,
  answerIdOf,
  type Candidate,
  MIN_SHOPPERS,
  MONEY,
  SOMETHING_ELSE,
  type Question,
} from "./question.ts";
import { numberAnswers } from "./ranges.ts";
import { inReadingOrder, questionText } from "./columnWording.ts";
import { scaleOf } from "../lib/scale.ts";

/** The commonest items of a list compete for the boxes of its screen. */
const MAX_LIST_ITEMS = 30;

/** The questions that the shoppers' attributes can ask, in id order. */
export function attributeCandidates(shop: Shop): Candidate[] {
  return shop.shopperAttributes
    .flatMap((attribute) => {
      const question = questionFrom(attribute, shop.currency);
      return question ? candidateFor(shop, question) : [];
    })
    .toSorted((a, b) => byText(a.question.id, b.question.id));
}

/** What the shop's shoppers would reply to any question: one that was edited, or one learned from older data. */
export function candidateFor(shop: Shop, question: Question): Candidate {
  if (question.advice) return matchedCandidates(shop, [question], quietly)[0];
  return withVisitAnswers({ question, ...repliesInFiles(shop, question) }, shop);
}

/** The attribute that answers a question, unless it has since been hidden. */
export function attributeFor({ shopperAttributes }: Shop, { source, column }: Question): Attribute | undefined {
  if (source !== "shoppers") return undefined;
  return shopperAttributes.find((attribute) => attributeKey(attribute) === keyOf(column));
}

/** Replies to a question, read as yes or no. A box that was not shown is no "No". */
export function repliesWhether(
  { read, unseen }: Candidate,
  whether: NonNullable<Question["whether"]>,
): Candidate["read"] {
  return read.map((given, code) =>
    !given || whether.answers.some((box) => unseen?.[code]?.includes(box)) ? null : yesOrNo(whether, given),
  );
}

function repliesInFiles(shop: Shop, question: Question): Omit<Candidate, "question"> {
  const { whether, source, answers } = question;
  if (whether) {
    const about = candidateFor(shop, whether.question);
    return { read: repliesWhether(about, whether), codes: about.codes };
  }
  if (source === "reviews") {
    return ticksOf(shop, shoppersSaying(shop, answers, quietly));
  }
  const attribute = attributeFor(shop, question);
  return attribute
    ? { read: attribute.values.map(answerReader(question)), codes: attribute.codes }
    : { read: [null], codes: new Int32Array(shop.shopperIds.length) };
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
  const others = rowsIn(levels.slice(named.length));
  return others >= MIN_SHOPPERS ? [...answers(named), SOMETHING_ELSE] : answers(named);
}
