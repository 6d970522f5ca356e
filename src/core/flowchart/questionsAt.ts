import { knowledgeOf } from "../questions/matching/knownAnswers.ts";
import { phrasesFor } from "../questions/matching/phrasesFor.ts";
import { languageOf } from "../shop/language.ts";
import type { Catalog } from "../shop/shop.ts";
import { productsIn } from "../questions/filters/assortment.ts";
import { type AdviceOption, adviceOptions } from "../questions/library/chooseAdvice.ts";
import type { QuestionKind } from "../../walk/bundle.ts";
import { filterOn, meritOf } from "../questions/filters/chooseFilters.ts";
import type { FacetRole } from "../shop/roles.ts";
import type { QuestionOption } from "../ranking/method.ts";
import { type Answer, answerIdOf, isLearned, ownQuestionId, type Question } from "../questions/question.ts";
import { unasked } from "../questions/unasked.ts";
import { checked } from "./answerEdits.ts";
import { type Plan, stepsIn } from "../finder/plan.ts";
import { type StepContext, typeLabelAt } from "./stepContext.ts";
import type { TrainingContext } from "./trainingContext.ts";

/** A question as the merchandiser first writes it. */
export type OwnQuestion = { text: string; kind: QuestionKind; answers: string[]; must?: boolean };

/** What a shopper cannot give up. */
const FIRST: FacetRole[] = ["type", "size", "price"];

export function ownQuestion({ text, kind, answers, must }: OwnQuestion, catalog: Catalog): Question {
  return checked({
    id: ownQuestionId(text),
    kind,
    text,
    source: "own",
    column: text,
    type: kind === "tick-any" ? "list" : "category",
    answers: ownAnswers(answers, catalog),
    advice: { language: languageOf(catalog), must },
  });
}

export function ownAnswers(labels: string[], catalog: Catalog): Answer[] {
  const knowledge = knowledgeOf(catalog);
  return labels.map((label) => ({ id: answerIdOf(label), label, ...phrasesFor(label, knowledge) }));
}

export function learnedOptions({ segment, asked }: StepContext): QuestionOption[] {
  return segment().options(asked.filter(isLearned));
}

/** The filters that could be asked. Their `help` is how evenly they divide what shoppers choose. */
export function filterOptions(context: TrainingContext, at: StepContext): QuestionOption[] {
  const { assortment } = context;
  const { offers, asked } = at;
  const type = typeLabelAt(context, at);
  const first = ({ filter }: Question) => Number(FIRST.some((role) => role === filter?.role));
  return assortment.facets
    .flatMap((facet) => unasked(filterOn(assortment, facet, offers, type), asked) ?? [])
    .filter(({ answers }) => answers.length > 1)
    .map((question) => ({
      question,
      weights: [],
      help: meritOf(assortment, question, offers, [offers]),
      helpful: true,
    }))
    .toSorted((a, b) => first(b.question) - first(a.question) || b.help - a.help);
}

/** The questions that the merchandiser has written for other steps. */
export function ownOptions(plan: Plan, { asked }: StepContext): QuestionOption[] {
  const own = stepsIn(plan).flatMap(({ ask }) => (ask?.question.source === "own" ? ask.question : []));
  return [...new Map(own.map((question) => [question.id, question])).values()]
    .filter((question) => unasked(question, asked) === question)
    .map((question) => ({ question, weights: [], help: 0, helpful: true }));
}

/** The library's questions that could be asked, or those of them that are `wanted`; the most useful first. */
export function adviceAt(
  { advice, assortment }: TrainingContext,
  { asked, offers, type, segment }: StepContext,
  wanted: (question: Question) => boolean = () => true,
): AdviceOption[] {
  const open = (advice?.() ?? []).filter(
    ({ question }) => wanted(question) && !asked.some(({ id }) => id === question.id),
  );
  const gainsOf = (question: Question) => segment().answerGains?.(question) ?? { gains: [], mass: 0 };
  return adviceOptions(open, productsIn(assortment, offers), type, gainsOf);
}

export function libraryOptions(context: TrainingContext, at: StepContext): QuestionOption[] {
  return adviceAt(context, at).map(({ question, worth, supported }) => ({
    question,
    weights: [],
    help: worth,
    helpful: supported,
  }));
}
