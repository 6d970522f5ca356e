import { NO_UNIT, type Unit } from "../../../walk/amount.ts";
import { MAX_ANSWERS } from "../../../walk/bundle.ts";
import { amountsOf, levelsOf, unitOf } from "../../shop/attribute.ts";
import { takeRows } from "../../shop/column.ts";
import { type Answer, answerIdOf, MAX_BOXES, SOMETHING_ELSE, type Question } from "../question.ts";
import { numberAnswers, rangeAnswers, roundQuantiles, withoutThinRanges } from "../ranges.ts";
import { inReadingOrder, questionText, topicOf } from "../columnWording.ts";
import { keyOf, answerLabel } from "../../lib/text.ts";
import type { Facet } from "../../shop/facets.ts";
import { FOR_ANYONE } from "./offerReader.ts";
import type { FacetRole } from "../../shop/roles.ts";
import { bySize, type SizeChart } from "../../shop/sizes.ts";
import { scaleOf } from "../../lib/scale.ts";

/** Low, middling and high: a shopper knows no better what weight or flex to ask for. */
const NUMBER_RANGES = 3;

const TEXTS: Partial<Record<FacetRole, string>> = {
  type: "What are you shopping for?",
  audience: "Who is it for?",
  size: "What size do you need?",
  price: "What is your budget?",
  colour: "Do you have a colour in mind?",
  brand: "Do you have a brand in mind?",
};

export function filterIdOf(facet: string): string {
  return `catalog:${facet}`;
}

/** The question that a facet asks of these offers; it may have too few answers to be worth asking. */
export function filterQuestion(
  facet: Facet,
  offers: number[],
  answersOf: (here: Facet) => Pick<Question, "answers" | "scale">,
): Question {
  const { id, role, name, column = name, type, aliases } = facet;
  const text =
    TEXTS[role] ??
    (type === "yes-no" || name.endsWith("?")
      ? questionText(name, type)
      : type === "list"
        ? "Which of these sounds right?"
        : `Which ${topicOf(name)} would you like?`);
  return {
    id: filterIdOf(id),
    kind: "pick-one",
    text,
    source: "catalog",
    column: `filter:${column}`,
    type,
    aliases,
    filter: { facet: id, role },
    ...answersOf(takeRows(facet, Int32Array.from(offers))),
  };
}

/** The commonest values, with "Something else" for any past `most`. */
export function valueAnswers(here: Facet, most = MAX_ANSWERS): Pick<Question, "answers" | "scale"> {
  if (here.type === "number") {
    const amounts = amountsOf(here);
    const scale = scaleOf(amounts, unitOf(here) ?? NO_UNIT);
    return { answers: numberAnswers(amounts, scale, 1, NUMBER_RANGES), scale };
  }
  const stated = ({ key }: { key: string }) => !["size", "audience"].includes(here.role) || !FOR_ANYONE.test(key);
  const levels = levelsOf(here).filter(stated);
  const answers = levels.map(({ label }): Answer => ({ id: answerIdOf(label), label: answerLabel(label) }));
  // Where only some say "Women", the rest suit a man too, and he must be able to say so.
  if (here.derived === "audience" && answers.length > 0 && here.codes.includes(0)) {
    const labels = new Set(["Men", "Women", ...answers.map(({ label }) => label)]);
    return { answers: [...labels].map((label) => ({ id: answerIdOf(label), label })) };
  }
  if (here.role === "size") return { answers: answers.toSorted((a, b) => bySize(a.label, b.label)) };
  if (here.type === "list" && here.role !== "type") {
    const splitting = levels.map(({ count }) => count > 1 && count < 0.9 * here.codes.length);
    return { answers: inReadingOrder(answers.filter((_, level) => splitting[level]).slice(0, MAX_BOXES)) };
  }
  const untyped = here.role === "type" && here.codes.includes(0);
  return {
    answers:
      answers.length > most || untyped
        ? [...inReadingOrder(answers.slice(0, most - 1)), SOMETHING_ELSE]
        : inReadingOrder(answers),
  };
}

/** Said in whole money: "$100 to $199". */
export function budgetAnswers(here: Facet, currency: Unit, ranges: number): Pick<Question, "answers" | "scale"> {
  const amounts = amountsOf(here);
  const edges: number[] = [];
  // "$190 to $199" is nobody's budget.
  for (const edge of roundQuantiles(amounts, ranges))
    if (edge >= 1.25 * (edges.at(-1) ?? 1)) edges.push(Math.ceil(edge));
  const scale = { unit: currency, whole: true, years: false };
  return { answers: rangeAnswers(withoutThinRanges(edges, amounts, 1), scale), scale };
}

/** Asks for what the chart measures in place of the size. */
export function chartQuestion(size: Question, { measure, unit, rows }: SizeChart): Question {
  const edges = rows.flatMap(({ below }) => below ?? []);
  const scale = { unit: { before: "", after: unit && ` ${unit}` }, whole: edges.every(Number.isInteger), years: false };
  return {
    ...size,
    id: `catalog:chart:${keyOf(measure)}`,
    text: questionText(measure, "number"),
    column: `filter:${measure}`,
    type: "number",
    scale,
    answers: rangeAnswers(edges, scale).map((answer, row) => ({ ...answer, sizes: rows[row].sizes })),
  };
}
