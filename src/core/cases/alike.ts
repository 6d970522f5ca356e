import { byText } from "../lib/text.ts";
import { type Items, productValue, typeOf } from "./items.ts";
import { itemSimilarity } from "./itemSimilarity.ts";

const NEAREST = 6;
/** Bounds the work for a large catalog; up to about a thousand products, every pair is compared. */
const MOST_PAIRS = 500_000;
const LEAST_REACH = 2 * NEAREST;

/**
 * For each of these products, the nearest others of its type by equation 2, with equal weights. They are put in
 * order of their features, the coarsest first, and each is compared with as many after it as the bound allows.
 */
export function alike(items: Items, products: number[]): Map<number, number[]> {
  const nearest = new Map(products.map((product): [number, { other: number; score: number }[]] => [product, []]));
  const offer = (product: number, other: number, score: number) => {
    const best = nearest.get(product) ?? [];
    const at = best.findLastIndex((held) => (held.score - score || other - held.other) > 0) + 1;
    if (at < NEAREST) best.splice(at, 0, { other, score });
    if (best.length > NEAREST) best.pop();
  };
  const reach = Math.max(LEAST_REACH, MOST_PAIRS / products.length);
  const kinds = items.features.length > 0 ? Map.groupBy(products, (product) => typeOf(items, product)).values() : [];
  for (const kind of kinds) {
    const line = kind.toSorted(byFeatures(items));
    for (let at = 0; at < line.length; at++)
      for (let after = at + 1; after < line.length && after - at <= reach; after++) {
        const score = itemSimilarity(items, line[at], line[after]);
        offer(line[at], line[after], score);
        offer(line[after], line[at], score);
      }
  }
  return new Map([...nearest].map(([product, best]) => [product, best.map(({ other }) => other)]));
}

function byFeatures({ features }: Items): (a: number, b: number) => number {
  const coarseFirst = features.toSorted((a, b) => a.values.length - b.values.length);
  return (a, b) => {
    const feature = coarseFirst.find(({ ofProduct }) => ofProduct[a] !== ofProduct[b]);
    if (!feature) return a - b;
    const [first, second] = [productValue(feature, a), productValue(feature, b)];
    return feature.scale
      ? Number(first ?? -Infinity) - Number(second ?? -Infinity)
      : byText(String(first), String(second));
  };
}
