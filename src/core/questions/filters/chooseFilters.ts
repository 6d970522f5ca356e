import { indexOfMax, sum } from "../../lib/numbers.ts";
import { takeRows } from "../../shop/column.ts";
import type { Facet } from "../../shop/facets.ts";
import type { FacetRole } from "../../shop/roles.ts";
import { chartFor } from "../../shop/sizes.ts";
import { OTHER, type Question } from "../question.ts";
import { type Assortment, demandFor, productsIn, splitter } from "./assortment.ts";
import { budgetAnswers } from "./budget.ts";
import { chartQuestion, filterQuestion } from "./filterQuestion.ts";
import { firstLevel } from "./types.ts";
import { valueAnswers } from "./values.ts";
import { canBeWorded, isStated, isWorthAsking } from "./worthAsking.ts";

/** With no more products than this, a shopper would sooner look at them than answer again. */
const FEW_PRODUCTS = 4;
/** In nats. Beyond four even answers, more do not make a question better. */
const LEAST_SPLIT = 0.2;
const MOST_SPLIT = Math.log(4);
/** A shopper who needs a finder seldom knows the brands, and can see the colours in the pictures. */
const WORTH: Partial<Record<FacetRole, number>> = { brand: 0.4, colour: 0.4 };

/** Each filter hides products, so more specifications than this leave too few. */
const MOST_SPECIFICATIONS = 2;

/**
 * The filters to ask of one type of product, in order. What a shopper cannot give up (size, budget, who it is for) has
 * the first claim on the room; then the specifications that split the demand best, and at most one of brand and colour.
 */
export function chooseFilters(
  assortment: Assortment,
  offers: number[],
  type: string,
  room: number,
  roles: FacetRole[],
): Question[] {
  const products = productsIn(assortment, offers).length;
  const questions = (role: FacetRole) =>
    assortment.facets
      .filter(
        (facet) =>
          facet.role === role && roles.includes(role) && canBeWorded(facet) && isStated(assortment, offers, facet),
      )
      .flatMap((facet) => {
        const question = filterOn(assortment, facet, offers, type);
        return isWorthAsking(assortment, offers, facet, question) ? question : [];
      });

  const size = questions("size").slice(0, 1);
  if (products <= FEW_PRODUCTS)
    return products > 1 || chartFor(assortment.shop.sizeCharts, type) ? size.slice(0, room) : [];
  const budget = questions("price");
  const audience = questions("audience").slice(0, 1);
  const needed = [...size, ...budget, ...audience].slice(0, room);

  // Size and budget are left out of the reckoning: most products come in most sizes, and a ceiling may hide none.
  const narrowed = (groups: number[][], question: Question) =>
    groups.flatMap(splitter(assortment, question)).filter(({ length }) => length > 0);
  let groups = audience.reduce(narrowed, [offers]);
  let rivals = (["other", "brand", "colour"] as const).flatMap((role) => questions(role));
  const others: Question[] = [];
  while (others.length < Math.min(MOST_SPECIFICATIONS, room - needed.length) && rivals.length > 0) {
    const merits = rivals.map((question) => meritOf(assortment, question, offers, groups));
    if (Math.max(...merits) < LEAST_SPLIT) break;
    const best = rivals[indexOfMax(merits)];
    groups = narrowed(groups, best);
    others.push(best);
    rivals = rivals.filter(
      ({ text, filter }) => text !== best.text && [filter, best.filter].some((each) => each?.role === "other"),
    );
  }
  return [...audience, ...others, ...size, ...budget].filter((question) => [...needed, ...others].includes(question));
}

/** The question that a facet would ask of these offers, which are of this type. It may have too few answers to ask. */
export function filterOn(assortment: Assortment, facet: Facet, offers: number[], type: string): Question {
  const { language, shop } = assortment;
  if (facet.role === "type") return firstLevel(assortment, facet, offers);
  if (facet.role === "price") return filterQuestion(facet, language, budgetAnswers(assortment, offers));
  const question = filterQuestion(facet, language, valueAnswers(assortment, takeRows(facet, Int32Array.from(offers))));
  const chart = facet.role === "size" && question.answers.length > 1 && chartFor(shop.sizeCharts, type);
  return chart ? chartQuestion(question, chart, language) : question;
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
