import type { Curation } from "../finder/curation.ts";
import { cutAt, withoutCuts } from "../finder/marks.ts";
import { type Plan, stepsIn } from "../finder/plan.ts";
import { firstOfEach } from "../lib/firstOfEach.ts";
import { sum } from "../lib/numbers.ts";
import { quietly } from "../lib/progress.ts";
import { facetFor, productsIn, splitter } from "../questions/filters/assortment.ts";
import { canBeWorded, isWorthAsking } from "../questions/filters/worthAsking.ts";
import { isYes } from "../questions/matching/matches.ts";
import { asksType, type Question } from "../questions/question.ts";
import type { QuestionOption } from "../ranking/method.ts";
import { labelIn } from "./answerEdits.ts";
import { filterOptions, learnedOptions, libraryOptions } from "./questionsAt.ts";
import { atStart, stepContextAt } from "./stepContext.ts";
import type { TrainingContext } from "./trainingContext.ts";
import { typeBranchesOf } from "./typeBranches.ts";

/** An option for the shoppers of some types, with the products that each of its answers reaches. */
type Offered = QuestionOption & { types: string[]; share: number; products: number[]; reached: number[][] };

const SOURCES = ["library", "shoppers", "reviews", "catalog"];

/** The questions that a finder could ask and does not, the best first. Those that a draft would not ask are not `helpful`. */
export function newQuestions(context: TrainingContext, root: Plan, curation: Curation, progress = quietly) {
  const { assortment } = context;
  const listed = new Set([
    ...stepsIn(withoutCuts(root, curation.marks)).map(({ ask }) => ask?.question.id),
    ...(curation.removed ?? []).flatMap(({ question, uses }) => (uses.length > 0 ? question : [])),
  ]);
  const isNew = ({ question }: QuestionOption) => !listed.has(question.id) && !asksType(question);
  const library = new Map(context.advice?.().map((candidate) => [candidate.question.id, candidate]));
  const reachedBy = (question: Question, offers: number[], products: number[]) => {
    const candidate = library.get(question.id);
    if (!candidate) return splitter(assortment, question)(offers).map((part) => productsIn(assortment, part));
    return question.answers.map(({ id }) => {
      const strengths = candidate.matches[candidate.question.answers.findIndex((answer) => answer.id === id)];
      return products.filter((product) => isYes(strengths[product]));
    });
  };

  const offered = typeBranchesOf(root, cutAt(curation.marks)).flatMap(({ types, plan }, place, all): Offered[] => {
    progress("Looking for questions", place / all.length);
    const at = stepContextAt(context, root, plan.id ?? "");
    const products = productsIn(assortment, at.offers);
    // Sizes and specifications mean nothing across types.
    const isMixed = at.asked.some(asksType) && at.share === 0;
    const filters = filterOptions(context, at)
      .filter(({ question }) => !isMixed || question.filter?.role === "price")
      .map((option) => {
        const facet = facetFor(assortment, option.question);
        const helpful =
          facet !== undefined && canBeWorded(facet) && isWorthAsking(assortment, at.offers, facet, option.question);
        return { ...option, helpful };
      });
    return [...libraryOptions(context, at), ...filters].filter(isNew).map((option) => ({
      ...option,
      types,
      share: at.share,
      products,
      reached: reachedBy(option.question, at.offers, products),
    }));
  });

  const described = (question: Question, helpful: boolean, all: Offered[]) => {
    const labelOf = labelIn(curation, question.id);
    const counts = Map.groupBy(
      all.flatMap((use) => use.question.answers.map((answer, place) => ({ answer, products: use.reached[place] }))),
      ({ answer }) => answer.id,
    );
    const countOf = (id: string) => counts.has(id) && new Set(counts.get(id)?.flatMap(({ products }) => products)).size;
    const answers = question.advice ? all.flatMap((use) => use.question.answers) : question.answers;
    return {
      id: question.id,
      source: question.source,
      must: question.advice?.must,
      helpful,
      text: curation.wording[question.id]?.text ?? question.text,
      answers: firstOfEach(answers, ({ id }) => id).map((answer) => ({
        label: labelOf(answer),
        products: countOf(answer.id) || undefined,
      })),
      types: all.flatMap(({ types }) => types),
      reach: new Set(all.flatMap(({ reached }) => reached.flat())).size,
      products: new Set(all.flatMap(({ products }) => products)).size,
    };
  };

  const matched = [...Map.groupBy(offered, ({ question }) => question.id).values()]
    .map((uses) => (uses.some(({ helpful }) => helpful) ? uses.filter(({ helpful }) => helpful) : uses))
    .map((uses) => ({ uses, worth: sum(uses.map(({ help, share }) => help * share)) }))
    .toSorted((a, b) => b.worth - a.worth)
    .map(({ uses }) => {
      const [{ question, helpful }] = uses.toSorted((a, b) => b.share - a.share);
      return described(question, helpful, uses);
    })
    // One product's options tell no products apart.
    .filter(({ helpful, source, reach }) => helpful || source !== "catalog" || reach > 1);
  const learned = firstOfEach(learnedOptions(atStart(context)).filter(isNew), ({ question }) => question.id);
  return [...matched, ...learned.map(({ question, helpful }) => described(question, helpful, []))].toSorted(
    (a, b) => Number(b.helpful) - Number(a.helpful) || SOURCES.indexOf(a.source) - SOURCES.indexOf(b.source),
  );
}
