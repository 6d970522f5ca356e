import type { QuestionKind } from "../../walk/bundle.ts";
import { filterOn, meritOf } from "../filters/chooseFilters.ts";
import type { FacetRole } from "../filters/roles.ts";
import type { Option } from "../finder/method.ts";
import { answerIdOf, isLearned, type Question } from "../questions/question.ts";
import { unasked } from "../questions/unasked.ts";
import { keyOf } from "../text.ts";
import { checked } from "./answerEdits.ts";
import { type Plan, stepsIn } from "./plan.ts";
import type { Standing } from "./standing.ts";
import type { Workbench } from "./workbench.ts";

/** A question as she first writes it. */
export type OwnQuestion = { text: string; kind: QuestionKind; answers: string[] };

/** What a shopper cannot give up. */
const FIRST: FacetRole[] = ["type", "size", "price"];

/** Ids come from the first wording, so that the same question, written again, meets its earlier answers. */
export function ownQuestion({ text, kind, answers }: OwnQuestion): Question {
  return checked({
    id: `own:${keyOf(text)}`,
    kind,
    text,
    source: "own",
    column: text,
    type: kind === "tick-any" ? "list" : "category",
    answers: answers.map((label) => ({ id: answerIdOf(label), label })),
  });
}

export function learnedOptions({ crowd, asked }: Standing): Option[] {
  return crowd().options(asked.filter(isLearned));
}

/** The filters that could be asked. Their `help` is how evenly they divide what shoppers choose. */
export function filterOptions({ shelf }: Workbench, { offers, asked, type }: Standing): Option[] {
  const first = ({ filter }: Question) => Number(FIRST.some((role) => role === filter?.role));
  return shelf.facets
    .flatMap((facet) => unasked(filterOn(shelf, facet, offers, type?.label ?? ""), asked) ?? [])
    .filter(({ answers }) => answers.length > 1)
    .map((question) => ({ question, weights: [], help: meritOf(shelf, question, offers, [offers]), helpful: true }))
    .toSorted((a, b) => first(b.question) - first(a.question) || b.help - a.help);
}

/** The questions that she has written for other steps. */
export function ownOptions(plan: Plan, { asked }: Standing): Option[] {
  const own = stepsIn(plan).flatMap(({ ask }) => (ask?.question.source === "own" ? ask.question : []));
  return [...new Map(own.map((question) => [question.id, question])).values()]
    .filter((question) => unasked(question, asked) === question)
    .map((question) => ({ question, weights: [], help: 0, helpful: true }));
}
