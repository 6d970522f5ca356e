import { indexOfMax, sum } from "../lib/numbers.ts";
import { counted } from "../lib/text.ts";
import type { Items } from "./items.ts";
import { matching, productsOf, variantShortfall } from "./matching.ts";
import { amountText } from "./wish.ts";
import type { Wish } from "../shop/wish.ts";

/** The wishes once relaxed, how many products that gives, and the offer in words. */
export type Relaxed = { wishes: Wish[]; products: number; text: string };

const MOST = 4;

/**
 * The smallest relaxations of wishes that nothing meets: no part of one would do. A number is stretched just far
 * enough, and a symbol is given up. Only `available` variants ever count, so the rules and the stock do not relax.
 */
export function relaxWishes(items: Items, available: number[], wishes: Wish[]): Relaxed[] {
  const judges = wishes.map((wish) => variantShortfall(items, wish));
  const missedBy = (variant: number) => wishes.filter((_, at) => judges[at](variant) > 0);
  const ways = [...Map.groupBy(available, (variant) => judges.map((judge) => judge(variant) > 0).join()).values()]
    .map((variants) => ({ variants, missed: missedBy(variants[0]) }))
    .toSorted((a, b) => a.missed.length - b.missed.length);
  const smallest: typeof ways = [];
  for (const way of ways)
    if (!smallest.some(({ missed }) => missed.every((wish) => way.missed.includes(wish)))) smallest.push(way);

  return smallest
    .filter(({ missed }) => missed.length > 0)
    .map(({ variants, missed }) => {
      const nearness = variants.map((variant) => -sum(judges.map((judge) => judge(variant))));
      const changes = new Map(missed.map((wish) => [wish, eased(items, wish, variants[indexOfMax(nearness)])]));
      const relaxed = wishes.flatMap((wish) => (changes.has(wish) ? (changes.get(wish)?.wish ?? []) : wish));
      const products = productsOf(items, matching(items, available, relaxed)).length;
      const text = `${counted(products, "product")} if you ${[...changes.values()].map((change) => change.text).join(" and ")}`;
      // Another kind of product is the last thing that a shopper would settle for.
      const cost = missed.length + (missed.some(({ feature }) => feature === items.type?.id) ? wishes.length : 0);
      return { wishes: relaxed, products, text, cost };
    })
    .toSorted((a, b) => a.cost - b.cost || b.products - a.products)
    .slice(0, MOST);
}

function eased({ features }: Items, wish: Wish, variant: number): { wish?: Wish; text: string } {
  const feature = features.find(({ id }) => id === wish.feature);
  const value = feature?.values[feature.ofVariant[variant]];
  const name = feature?.name.toLowerCase() ?? "other";
  if (typeof value !== "number" || wish.values) return { text: `drop the wish for ${name}` };
  const isPrice = feature?.role === "price";
  const said = (limit: number) => amountText(limit, feature) + (isPrice ? "" : ` in ${name}`);
  const isOver = value > (wish.to ?? Infinity);
  const limit = isPrice ? rounded(value, isOver ? Math.ceil : Math.floor) : value;
  return isOver
    ? { wish: { ...wish, to: limit }, text: `go up to ${said(limit)}` }
    : { wish: { ...wish, from: limit }, text: `go down to ${said(limit)}` };
}

/** To two figures, and to whole money: nobody's budget is $899.95. */
function rounded(price: number, round: (amount: number) => number): number {
  const step = 10 ** Math.max(0, Math.floor(Math.log10(Math.abs(price))) - 1);
  return round(price / step) * step;
}
