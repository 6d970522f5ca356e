import type { Question } from "../question.ts";
import { rangeAnswers } from "../ranges.ts";
import type { Assortment } from "./assortment.ts";

const ROUND = [1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10];
/** "Up to $60" beside "Up to $50" is nobody's choice. */
const LEAST_STEP = 1.3;
/** A budget matters where dear products cost this many times as much as cheap ones, and more than small change. */
const LEAST_SPREAD = 1.7;
const SMALL_CHANGE = 12;
const PRODUCTS_PER_ANSWER = 4;
const MOST_ANSWERS = 4;

/** Round ceilings, each of which lets in more products than the one before, and then no limit. */
export function budgetAnswers(assortment: Assortment, offers: number[]): Pick<Question, "answers" | "scale"> {
  const prices = lowestPrices(assortment, offers);
  const answers = Math.max(2, Math.min(MOST_ANSWERS, Math.ceil(prices.length / PRODUCTS_PER_ANSWER)));
  const within = (edge: number) => prices.filter((price) => price <= edge).length;
  const edges: number[] = [];
  for (let cut = 1; cut < answers && prices.length > 0; cut++) {
    const last = edges.at(-1) ?? 0;
    const miss = (edge: number) => Math.abs(within(edge) - (cut / answers) * prices.length);
    const [edge] = roundAround(quantile(prices, cut / answers))
      .filter((each) => each >= LEAST_STEP * last && within(each) > within(last) && within(each) < prices.length)
      .toSorted((a, b) => miss(a) - miss(b));
    if (edge) edges.push(edge);
  }
  const { shop, language } = assortment;
  const scale = { unit: shop.currency, whole: true, years: false, ceiling: true, language };
  return { answers: rangeAnswers(edges, scale), scale };
}

export function budgetMatters(assortment: Assortment, offers: number[]): boolean {
  const prices = lowestPrices(assortment, offers);
  const [cheap, dear] = [quantile(prices, 0.1), quantile(prices, 0.9)];
  return dear >= LEAST_SPREAD * cheap && dear > SMALL_CHANGE;
}

/** One for each product that has a price, lowest first. */
function lowestPrices(assortment: Assortment, offers: number[]): number[] {
  const lowest = new Map<number, number>();
  for (const offer of offers) {
    const { product, variant } = assortment.offers[offer];
    if (variant.price) lowest.set(product, Math.min(variant.price, lowest.get(product) ?? Infinity));
  }
  return [...lowest.values()].toSorted((a, b) => a - b);
}

function quantile(sorted: number[], share: number): number {
  return sorted[Math.ceil(share * sorted.length) - 1];
}

/** The round amounts next above a price and next below it. */
function roundAround(price: number): number[] {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(price)));
  const amounts = [0.8, ...ROUND].map((times) => times * power).filter(Number.isInteger);
  return [amounts.find((amount) => amount >= price), amounts.findLast((amount) => amount < price)].flatMap(
    (amount) => amount ?? [],
  );
}
