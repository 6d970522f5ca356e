import { FULL_WEIGHT } from "../../walk/bundle.ts";
import type { Reply } from "../../walk/walk.ts";
import type { FitStep } from "../finder/fit.ts";
import { indexOfMax, range } from "../numbers.ts";
import { OTHER, type Question } from "../questions/question.ts";
import { chooseFilters } from "./chooseFilters.ts";
import { type FacetRole, typeFacetOf } from "./facets.ts";
import { filterQuestion, valueAnswers } from "./filterQuestion.ts";
import { demandFor, oneEach, productsIn, type Shelf, splitter } from "./shelf.ts";

/** The learned steps for some of the products, numbered from 0, with shares of those products' shoppers. */
export type GrowLearned = (products: number[] | "all", share: number) => FitStep[];

const ESSENTIAL: FacetRole[] = ["size", "price"];
const ANY: FacetRole[] = [...ESSENTIAL, "audience", "brand", "colour", "other"];

/**
 * Puts questions about the product itself above the learned ones: first its type, with a branch and learned questions
 * for each, then filters in the room that those leave. Size and budget are asked even where there is no room. Where
 * shoppers' own answers lead, a filter would only repeat them, so just the size is asked.
 *
 * New questions are added to `questions`.
 */
export function growFilters(
  shelf: Shelf,
  questions: Question[],
  maxQuestions: number,
  growLearned: GrowLearned,
): FitStep[] {
  const whole = growLearned("all", 1);
  const ledByShoppers = whole.some(({ screen }) => screen && questions[screen.question].source === "shoppers");
  const everything = range(shelf.offers.length);
  const sized = shelf.facets.some(({ role }) => role === "size");
  if (maxQuestions === 0 || everything.length === 0 || (ledByShoppers && !sized)) return whole;

  const steps: FitStep[] = [];
  const addFilter = (question: Question, share: number, reply: Reply): FitStep => {
    const answers = range(question.answers.length);
    const screen = { question: questions.push(question) - 1, answers, weights: answers.map(() => FULL_WEIGHT) };
    return steps[steps.push({ screen, next: [], fallbacks: [], share, typical: [reply] }) - 1];
  };

  /** Filters in a line, then the learned steps. Returns the first. */
  const addRun = (
    filters: Question[],
    learned: FitStep[],
    offers: number[],
    share: number,
    arriving: Reply,
  ): number => {
    const first = steps.length;
    let [reply, fitting] = [arriving, offers];
    for (const question of filters) {
      addFilter(question, share, reply).next = range(question.answers.length + 1).map(() => steps.length);
      const parts = splitter(shelf, question)(fitting);
      const commonest = indexOfMax(parts.map((part) => demandFor(shelf, part)));
      if (parts[commonest].length > 0) [reply, fitting] = [[commonest], parts[commonest]];
    }
    const offset = steps.length;
    for (const [index, step] of learned.entries()) {
      steps.push({
        ...step,
        next: step.next.map((next) => next + offset),
        share: step.share * share,
        typical: index === 0 ? [reply] : step.typical,
      });
    }
    return first;
  };

  const filtersFor = (offers: number[], type: string, learned: FitStep[], asked: number) => {
    const room = maxQuestions - asked - depthOf(learned);
    if (ledByShoppers) return chooseFilters(shelf, offers, type, 1, ["size"]);
    return room > ESSENTIAL.length || depthOf(learned) === 0
      ? chooseFilters(shelf, offers, type, Math.max(0, room), ANY)
      : chooseFilters(shelf, offers, type, ESSENTIAL.length, ESSENTIAL);
  };

  const typeFacet = typeFacetOf(shelf.facets);
  const typeQuestion = (offers: number[], most?: number) =>
    typeFacet && filterQuestion(typeFacet, oneEach(shelf, offers), (here) => valueAnswers(here, most));
  const shareOf = (offers: number[]) => demandFor(shelf, offers) / demandFor(shelf, everything);

  /** Past twelve types, "Something else" leads to a dropdown of the rest. */
  const addTypes = (question: Question, offers: number[], asked: number, reply: Reply): number => {
    const first = steps.length;
    const step = addFilter(question, shareOf(offers), reply);
    const plain: number[] = [];
    step.next = splitter(
      shelf,
      question,
    )(offers).map((part, answer) => {
      const { id, label } = question.answers[answer];
      const rest = id === OTHER && asked === 1 && maxQuestions > 1 ? typeQuestion(part, Infinity) : undefined;
      if (rest && rest.answers.length > 1)
        return addTypes({ ...rest, id: `${rest.id}:rest`, text: "Which of these is it?" }, part, 2, [answer]);
      const learned = growLearned(productsIn(shelf, part), shareOf(part));
      const filters = filtersFor(part, label, learned, asked);
      if (filters.length > 0 || learned.length > 1) return addRun(filters, learned, part, shareOf(part), [answer]);
      // Types with nothing more to ask end in one step.
      if (plain.length === 0) plain.push(addRun([], learned, part, 0, [answer]));
      steps[plain[0]].share += shareOf(part);
      return plain[0];
    });
    // Sizes mean nothing across types, so a shopper who is not sure of the type is asked only for her budget.
    const budget = ledByShoppers || asked >= maxQuestions ? [] : chooseFilters(shelf, offers, "", 1, ["price"]);
    step.next.push(addRun(budget, asked === 1 ? whole : growLearned(productsIn(shelf, offers), 0), offers, 0, null));
    return first;
  };

  const types = typeQuestion(everything);
  if (types && types.answers.length > 1) addTypes(types, everything, 1, null);
  else addRun(filtersFor(everything, types?.answers.at(0)?.label ?? "", whole, 0), whole, everything, 1, null);
  return steps;
}

function depthOf(steps: FitStep[], step = 0): number {
  return Math.max(0, ...[...new Set(steps[step].next)].map((next) => 1 + depthOf(steps, next)));
}
