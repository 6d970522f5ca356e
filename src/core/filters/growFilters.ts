import type { FitStep } from "../finder/fit.ts";
import { range } from "../numbers.ts";
import { OTHER, type Question } from "../questions/question.ts";
import { chooseFilters } from "./chooseFilters.ts";
import { typeFacetOf } from "./facets.ts";
import { filterQuestion, valueAnswers } from "./filterQuestion.ts";
import type { FacetRole } from "./roles.ts";
import { demandFor, oneEach, productsIn, type Shelf, splitter } from "./shelf.ts";
import { type Arrivals, stepWriter } from "./stepWriter.ts";

/** The learned steps for some of the products, numbered from 0, with shares of those products' shoppers. */
export type GrowLearned = (products: number[] | "all", share: number) => FitStep[];

const WHICH_TYPE = "Which of these is it?";
const ESSENTIAL: FacetRole[] = ["size", "price"];
const ANY: FacetRole[] = [...ESSENTIAL, "audience", "brand", "colour", "other"];

/**
 * Puts questions about the product itself above the learned ones: first its type, with a branch and learned questions
 * for each, then filters in the room that those leave. Size and budget are asked even where there is no room. Where
 * shoppers' own answers surely lead, a filter would only repeat them, so just the size is asked.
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
  const ledByShoppers =
    whole[0].sure && whole.some(({ screen }) => screen && questions[screen.question].source === "shoppers");
  const everything = range(shelf.offers.length);
  const sized = shelf.facets.some(({ role }) => role === "size");
  if (maxQuestions === 0 || everything.length === 0 || (ledByShoppers && !sized)) return whole;

  const { steps, addFilter, addRun } = stepWriter(shelf, questions);
  const filtersFor = (offers: number[], type: string, learned: FitStep[], asked: number) => {
    if (ledByShoppers) return chooseFilters(shelf, offers, type, 1, ["size"]);
    const room = Math.max(0, maxQuestions - asked - depthOf(learned));
    const crowded = room <= ESSENTIAL.length && depthOf(learned) > 0;
    return chooseFilters(shelf, offers, type, crowded ? ESSENTIAL.length : room, crowded ? ESSENTIAL : ANY);
  };
  const typeFacet = typeFacetOf(shelf.facets);
  const typeQuestion = (offers: number[], most?: number) =>
    typeFacet && filterQuestion(typeFacet, oneEach(shelf, offers), (here) => valueAnswers(here, most));

  /** Past twelve types, "Something else" leads to a dropdown of the rest. */
  const addTypes = (question: Question, arrivals: Arrivals, asked: number): number => {
    const first = steps.length;
    const step = addFilter(question, arrivals);
    const parts = splitter(shelf, question)(arrivals.offers);
    let plainEnd: number | undefined;
    step.next = parts.map((offers, answer) => {
      const { id, label } = question.answers[answer];
      const here = { offers, share: demandFor(shelf, offers) / demandFor(shelf, everything), reply: [answer] };
      const rest = id === OTHER && asked === 1 && maxQuestions > 1 ? typeQuestion(offers, Infinity) : undefined;
      if (rest && rest.answers.length > 1)
        return addTypes({ ...rest, id: `${rest.id}:rest`, text: WHICH_TYPE }, here, 2);

      const learned = growLearned(productsIn(shelf, offers), here.share);
      const filters = filtersFor(offers, label, learned, asked);
      if (filters.length > 0 || learned.length > 1) return addRun(filters, learned, here);
      // Types with nothing more to ask end in one step.
      plainEnd ??= addRun([], learned, { ...here, share: 0 });
      steps[plainEnd].share += here.share;
      return plainEnd;
    });

    // Sizes mean nothing across types, so a shopper who is not sure of the type is asked only for her budget.
    const { offers } = arrivals;
    const budget = ledByShoppers || asked >= maxQuestions ? [] : chooseFilters(shelf, offers, "", 1, ["price"]);
    const learned = asked === 1 ? whole : growLearned(productsIn(shelf, offers), 0);
    step.next.push(addRun(budget, learned, { offers, share: 0, reply: null }));
    return first;
  };

  const types = typeQuestion(everything);
  const everyone = { offers: everything, share: 1, reply: null };
  if (types && types.answers.length > 1) addTypes(types, everyone, 1);
  else addRun(filtersFor(everything, types?.answers.at(0)?.label ?? "", whole, 0), whole, everyone);
  return steps;
}

function depthOf(steps: FitStep[], step = 0): number {
  return Math.max(0, ...[...new Set(steps[step].next)].map((next) => 1 + depthOf(steps, next)));
}
