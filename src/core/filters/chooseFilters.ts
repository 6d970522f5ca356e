import { isUnknown } from "../catalog/cells.ts";
import { cellOf } from "../catalog/column.ts";
import { indexOfMax, sum } from "../numbers.ts";
import { OTHER, type Question } from "../questions/question.ts";
import type { Facet, FacetRole } from "./facets.ts";
import { budgetAnswers, chartQuestion, filterQuestion, valueAnswers } from "./filterQuestion.ts";
import { demandFor, productsIn, type Shelf, splitter } from "./shelf.ts";
import { chartFor } from "./sizes.ts";

/** With no more products than this, a shopper would sooner look at them than answer again. */
export const FEW_PRODUCTS = 4;
/** A question is not asked of a range in which fewer than this share say what they are. */
const LEAST_STATED = 0.6;
/** In nats. Beyond four even answers, more do not make a question better. */
const LEAST_SPLIT = 0.25;
const MOST_SPLIT = Math.log(4);

/** The filters to ask of one type of product, in order: who it is for, what splits demand best, size, budget. */
export function chooseFilters(
  shelf: Shelf,
  offers: number[],
  type: string,
  room: number,
  roles: FacetRole[],
): Question[] {
  const { facets, shop } = shelf;
  const products = productsIn(shelf, offers).length;
  const stated = (facet: Facet) =>
    demandFor(
      shelf,
      offers.filter((offer) => !isUnknown(cellOf(facet, offer))),
    ) / demandFor(shelf, offers);
  const questions = (role: FacetRole, answersOf = (here: Facet) => valueAnswers(here)) =>
    facets
      .filter(
        (facet) =>
          facet.role === role && roles.includes(role) && (role === "audience" || stated(facet) >= LEAST_STATED),
      )
      .map((facet) => ({ question: filterQuestion(facet, offers, answersOf), stated: stated(facet) }))
      .filter(({ question }) => question.answers.length > 1);
  const first = (...asked: Parameters<typeof questions>) =>
    questions(...asked)
      .slice(0, 1)
      .map(({ question }) => question);

  const chart = chartFor(shop.sizeCharts, type);
  const size = first("size").map((question) => (chart ? chartQuestion(question, chart) : question));
  if (products <= FEW_PRODUCTS) return products > 1 || chart ? size.slice(0, room) : [];
  const budget = first("price", (here) =>
    budgetAnswers(here, shop.currency, Math.min(4, Math.ceil(products / FEW_PRODUCTS))),
  );
  const audience = first("audience");
  const essential = [...size, ...budget, ...audience].slice(0, room);

  // Size is left out of the reckoning: most products come in most sizes.
  let groups = [offers];
  const narrow = (question: Question) =>
    (groups = groups.flatMap(splitter(shelf, question)).filter(({ length }) => length > 0));
  for (const question of [...audience, ...budget]) narrow(question);
  const rivals = [...questions("other"), ...questions("brand")];
  const chosen: Question[] = [];
  while (essential.length + chosen.length < room && rivals.length > 0) {
    const crowded = groups.filter((group) => productsIn(shelf, group).length > FEW_PRODUCTS);
    const merits = rivals.map(
      ({ question, stated: share }) =>
        (share * meritOf(shelf, question, crowded)) / sum(groups.map((group) => demandFor(shelf, group))),
    );
    const best = indexOfMax(merits);
    if (!(merits[best] >= LEAST_SPLIT)) break;
    const [{ question }] = rivals.splice(best, 1);
    chosen.push(question);
    narrow(question);
  }
  return [...audience, ...chosen, ...size, ...budget].filter(
    (question) => essential.includes(question) || chosen.includes(question),
  );
}

/** How well a question splits the demand within each group, summed over the groups' demand. */
function meritOf(shelf: Shelf, question: Question, groups: number[][]): number {
  const split = splitter(shelf, question);
  const merits = groups.map((group) => {
    const whole = demandFor(shelf, group);
    const shares = split(group).map((part, answer) =>
      question.answers[answer].id === OTHER ? 0 : demandFor(shelf, part) / whole,
    );
    const nats = sum(shares.map((share) => (share > 0 ? -share * Math.log(share) : 0))) / Math.max(1, sum(shares));
    return whole * Math.min(MOST_SPLIT, nats) * Math.min(1, sum(shares));
  });
  // A shopper who needs a finder seldom knows the brands.
  return sum(merits) * (question.filter?.role === "brand" ? 0.5 : 1);
}
