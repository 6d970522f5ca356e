import { keyOf } from "../../lib/text.ts";
import type { Facet } from "../../shop/facets.ts";
import type { Language } from "../../shop/language.ts";
import type { SizeChart } from "../../shop/sizes.ts";
import { filterText, questionText } from "../columnWording.ts";
import type { Question } from "../question.ts";
import { rangeAnswers } from "../ranges.ts";
import { PHRASES } from "./phrases.ts";
import { specificationNamed } from "./specifications.ts";

export function filterIdOf(facet: string): string {
  return `catalog:${facet}`;
}

/** The question that a facet asks, with these answers. An unknown specification gets a text to be reworded. */
export function filterQuestion(
  facet: Facet,
  language: Language,
  answers: Pick<Question, "answers" | "scale">,
): Question {
  const { id, role, name, column = name, type, aliases } = facet;
  return {
    id: filterIdOf(id),
    kind: "pick-one",
    text: (role === "other" ? specificationNamed(column)?.text : PHRASES[role])?.[language] ?? filterText(name, type),
    source: "catalog",
    column: `filter:${column}`,
    type,
    aliases,
    filter: { facet: id, role },
    ...answers,
  };
}

/** Whether a filter has the text of a known specification, rather than one made from its column's name. */
export function asksSpecification({ column, text }: Question): boolean {
  return Object.values(specificationNamed(column.replace(/^filter:/, ""))?.text ?? {}).includes(text);
}

/** Asks for what the chart measures in place of the size. */
export function chartQuestion(size: Question, { measure, unit, rows }: SizeChart, language: Language): Question {
  const edges = rows.flatMap(({ below }) => below ?? []);
  const scale = {
    unit: { before: "", after: unit && ` ${unit}` },
    whole: edges.every(Number.isInteger),
    years: false,
    language,
  };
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
