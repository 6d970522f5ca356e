import { sum } from "../lib/numbers.ts";
import type { ItemFeature, Items } from "./items.ts";
import { matching, productsOf } from "./matching.ts";
import type { Wish } from "../shop/wish.ts";

/** A feature to make a wish on, and how many products each such wish leaves. */
export type Narrowing = { feature: string; options: { wish: Wish; products: number }[] };

const MOST_OPTIONS = 6;

/**
 * The feature that leaves the fewest products on average, for a shopper who is after any one of them. A product that
 * no option covers counts as not narrowed at all. The product type comes first, since the rest depends on it.
 */
export function narrowWishes(items: Items, variants: number[], wishes: Wish[]): Narrowing | undefined {
  const all = productsOf(items, variants);
  return items.features
    .filter(({ id, answers }) => !answers && !wishes.some(({ feature }) => feature === id))
    .map((feature) => {
      const left = new Map<number, number>();
      const options = optionsOn(feature, variants).flatMap((wish) => {
        const products = productsOf(items, matching(items, variants, [wish]));
        for (const product of products) left.set(product, Math.max(left.get(product) ?? 0, products.length));
        return products.length < all.length ? [{ wish, products: products.length }] : [];
      });
      const cost = feature === items.type ? 0 : sum(all.map((product) => left.get(product) ?? all.length));
      return { feature: feature.id, options, cost };
    })
    .filter(({ options }) => options.length > 1)
    .toSorted((a, b) => a.cost - b.cost)
    .at(0);
}

/** The commonest symbols, or the numbers in thirds. */
function optionsOn({ id: feature, values, ofVariant, scale }: ItemFeature, variants: number[]): Wish[] {
  const held = variants.flatMap((variant): (number | string)[] => [values[ofVariant[variant]] ?? []].flat());
  if (!scale) {
    return [...Map.groupBy(held, String)]
      .toSorted((a, b) => b[1].length - a[1].length)
      .slice(0, MOST_OPTIONS)
      .map(([key]) => ({ feature, values: [key] }));
  }
  const amounts = Float64Array.from(held, Number).toSorted();
  const tops = new Set([1, 2, 3].flatMap((third) => amounts.at(Math.ceil((third * amounts.length) / 3) - 1) ?? []));
  return [...tops].map((to, at, edges) => ({
    feature,
    from: amounts.find((amount) => amount > (edges[at - 1] ?? -Infinity)),
    to,
  }));
}
