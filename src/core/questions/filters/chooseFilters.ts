import { isUnknown } from "../../shop/cells.ts";
import { cellOf } from "../../shop/column.ts";
import { indexOfMax, sum } from "../../lib/numbers.ts";
import { OTHER, type Question } from "../question.ts";
import { type Facet, LEAST_STATED } from "../../shop/facets.ts";
import { budgetAnswers, chartQuestion, filterQuestion, valueAnswers } from "./filterQuestion.ts";
import type { FacetRole } from "../../shop/roles.ts";
import { demandFor, oneEach, productsIn, type Assortment, splitter } from "./assortment.ts";
import { chartFor } from "../../shop/sizes.ts";

/** With no more products than this, a shopper would sooner look at them than answer again. */
const FEW_PRODUCTS = 4;
/** In nats. Beyond four even answers, more do not make a question better. */
const LEAST_SPLIT = 0.2;
const MOST_SPLIT = Math.log(4);
/** A shopper who needs a finder seldom knows the brands, and can see the colours in the pictures. */
const WORTH: Partial<Record<FacetRole, number>> = { brand: 0.4, colour: 0.4 };

/**
 * The filters to ask of one type of product. What a shopper cannot give up comes first (who it is for, size, budget),
 * because each answer closes answers to later questions. Then come those that split the demand best.
 */
export function chooseFilters(
  assortment: Assortment,
  offers: number[],
  type: string,
  room: number,
  roles: FacetRole[],
): Question[] {
  const products = productsIn(assortment, offers).length;
  const facets = assortment.facets.filter(
    (facet) =>
      roles.includes(facet.role) &&
      (facet.role === "audience" || statedShare(assortment, offers, facet) >= LEAST_STATED),
  );
  const questions = (role: FacetRole) =>
    facets
      .flatMap((facet) => (facet.role === role ? filterOn(assortment, facet, offers, type) : []))
      .filter(({ answers }) => answers.length > 1);

  const size = questions("size").slice(0, 1);
  if (products <= FEW_PRODUCTS)
    return products > 1 || chartFor(assortment.shop.sizeCharts, type) ? size.slice(0, room) : [];
  const budget = questions("price");
  const audience = questions("audience").slice(0, 1);
  const needed = [...size, ...budget, ...audience].slice(0, room);
  const chosen = [...audience, ...size, ...budget].filter((question) => needed.includes(question));

  // Size is left out of the reckoning: most products come in most sizes.
  const narrowed = (groups: number[][], question: Question) =>
    groups.flatMap(splitter(assortment, question)).filter(({ length }) => length > 0);
  let groups = [...audience, ...budget].reduce(narrowed, [offers]);
  const rivals = (["other", "brand", "colour"] as const).flatMap((role) => questions(role));
  while (chosen.length < room && rivals.length > 0) {
    const merits = rivals.map((question) => meritOf(assortment, question, offers, groups));
    const best = indexOfMax(merits);
    if (merits[best] < LEAST_SPLIT) break;
    groups = narrowed(groups, rivals[best]);
    chosen.push(...rivals.splice(best, 1));
  }
  return chosen;
}

/** The question that a facet would ask of these offers, which are of this type. */
export function filterOn(assortment: Assortment, facet: Facet, offers: number[], type: string): Question {
  if (facet.role === "type") return filterQuestion(facet, oneEach(assortment, offers), valueAnswers);
  if (facet.role === "price") {
    const ranges = Math.ceil(productsIn(assortment, offers).length / FEW_PRODUCTS);
    return filterQuestion(facet, offers, (here) =>
      budgetAnswers(here, assortment.shop.currency, Math.max(2, Math.min(4, ranges))),
    );
  }
  const question = filterQuestion(facet, offers, valueAnswers);
  const chart = facet.role === "size" && question.answers.length > 1 && chartFor(assortment.shop.sizeCharts, type);
  return chart ? chartQuestion(question, chart) : question;
}

function statedShare(assortment: Assortment, offers: number[], facet: Facet): number {
  const stated = offers.filter((offer) => !isUnknown(cellOf(facet, offer)));
  return demandFor(assortment, stated) / demandFor(assortment, offers);
}

/** How well a question splits the demand within the groups that are still crowded. */
export function meritOf(assortment: Assortment, question: Question, offers: number[], groups: number[][]): number {
  const split = splitter(assortment, question);
  // An answer that names one product is no guidance.
  const informative = split(offers).map(
    (part, answer) => question.answers[answer].id !== OTHER && productsIn(assortment, part).length > 1,
  );
  const merits = groups.map((group) => {
    if (productsIn(assortment, group).length <= FEW_PRODUCTS) return 0;
    const whole = demandFor(assortment, group);
    const parts = split(group).filter((_, answer) => informative[answer]);
    const shares = parts.map((part) => demandFor(assortment, part) / whole);
    const nats = sum(shares.map((share) => (share > 0 ? -share * Math.log(share) : 0))) / Math.max(1, sum(shares));
    return Math.min(MOST_SPLIT, nats) * demandFor(assortment, [...new Set(parts.flat())]);
  });
  return (
    ((WORTH[question.filter?.role ?? "other"] ?? 1) * sum(merits)) /
    sum(groups.map((group) => demandFor(assortment, group)))
  );
}
