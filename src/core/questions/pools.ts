// A bundle is public, and a score that rested on one buyer would tell that buyer's answers. So products with too few
// shoppers are pooled with the most similar ones, and only a pool's sums are learned from.
import { lazily } from "../lib/memo.ts";
import { indexOfMax, range } from "../lib/numbers.ts";
import type { Features } from "../shop/features.ts";
import { MIN_SHOPPERS } from "./question.ts";
import { NOBODY, personOf } from "../shop/retained.ts";
import type { Shop } from "../shop/shop.ts";

/**
 * Each pool has enough shoppers between its products, and takes in those that nobody chose, so that it does not tell
 * which were. The `rest` have too few even together, and nothing is learned from them.
 */
export type Pools = { pools: number[][]; rest: number[] };

/** Pools the products, given a function that tells which shopper counts for which product. */
export type Pooler = (tell: (note: (shopper: number, product: number) => void) => void) => Pools;

/** Products, or two halves. */
type Tree = number[] | { low: Tree; high: Tree };

export function poolerOf(features: Features, shop: Pick<Shop, "retained"> = {}): Pooler {
  const size = features.starts.length - 1;
  const tree = lazily(() => treeOf(features, range(size)));
  return (tell) => {
    const [counts, firsts] = [new Uint8Array(size), new Int32Array(size * MIN_SHOPPERS)];
    const shoppersOf = (product: number) =>
      firsts.subarray(product * MIN_SHOPPERS, product * MIN_SHOPPERS + counts[product]);
    tell((row, product) => {
      const shopper = personOf(shop, row);
      if (shopper !== NOBODY && counts[product] < MIN_SHOPPERS && !shoppersOf(product).includes(shopper))
        firsts[product * MIN_SHOPPERS + counts[product]++] = shopper;
    });
    if (counts.every((count) => count === 0 || count === MIN_SHOPPERS)) return { pools: [], rest: [] };

    const pools: number[][] = [];
    const gather = (node: Tree): { products: number[]; shoppers: number[] } => {
      const parts = Array.isArray(node)
        ? node.flatMap((product) =>
            counts[product] < MIN_SHOPPERS ? { products: [product], shoppers: [...shoppersOf(product)] } : [],
          )
        : [gather(node.low), gather(node.high)];
      const products = parts.flatMap((part) => part.products);
      const shoppers = [...new Set(parts.flatMap((part) => part.shoppers))];
      if (shoppers.length < MIN_SHOPPERS) return { products, shoppers };
      pools.push(products);
      return { products: [], shoppers: [] };
    };
    return { rest: gather(tree()).products, pools };
  };
}

/** A value per product, with each pool's sum shared out among its products: evenly, or in proportion to `shares`. */
export function pooled(values: Float64Array, { pools, rest }: Pools, shares?: Float64Array): Float64Array {
  const result = values.slice();
  for (const product of rest) result[product] = 0;
  for (const pool of pools) {
    let [total, whole] = [0, 0];
    for (const product of pool) {
      total += values[product];
      whole += shares?.[product] ?? 1;
    }
    for (const product of pool) result[product] = (total * (shares?.[product] ?? 1)) / whole;
  }
  return result;
}

/** Halves the products again and again by the feature in which they differ most. No shopper has a say in it. */
function treeOf(features: Features, products: number[]): Tree {
  if (products.length < 2) return products;
  const { count, starts, indexes, values } = features;
  const [sums, squares] = [new Float64Array(count), new Float64Array(count)];
  for (const product of products)
    for (let at = starts[product]; at < starts[product + 1]; at++) {
      sums[indexes[at]] += values[at];
      squares[indexes[at]] += values[at] ** 2;
    }
  const widest = indexOfMax(squares.map((square, feature) => square - sums[feature] ** 2 / products.length));
  const { low, high } = Object.groupBy(products, (product) => {
    const at = indexes.subarray(starts[product], starts[product + 1]).indexOf(widest);
    return (at < 0 ? 0 : values[starts[product] + at]) > sums[widest] / products.length ? "high" : "low";
  });
  return low && high ? { low: treeOf(features, low), high: treeOf(features, high) } : products;
}
