// A bundle is public, and a score that rested on one buyer would tell that buyer's answers. So products with too few
// shoppers are pooled with the most similar ones, and only a pool's sums are learned from.
import { lazily } from "../lib/memo.ts";
import { indexOfMax, range, zeros } from "../lib/numbers.ts";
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
    tell((row, product) => {
      if (counts[product] === MIN_SHOPPERS) return;
      const shopper = personOf(shop, row);
      const first = product * MIN_SHOPPERS;
      if (shopper !== NOBODY && !holds(firsts, first, first + counts[product], shopper))
        firsts[first + counts[product]++] = shopper;
    });
    if (counts.every((count) => count === 0 || count === MIN_SHOPPERS)) return { pools: [], rest: [] };

    const pools: number[][] = [];
    // What is in no pool yet. Each node of the tree adds its own to the ends of these.
    const rest: number[] = [];
    const shoppers: number[] = [];
    const gather = (node: Tree): void => {
      const [firstProduct, firstShopper] = [rest.length, shoppers.length];
      if (Array.isArray(node)) {
        for (const product of node) {
          if (counts[product] === MIN_SHOPPERS) continue;
          rest.push(product);
          for (let at = 0; at < counts[product]; at++) shoppers.push(firsts[product * MIN_SHOPPERS + at]);
        }
      } else {
        gather(node.low);
        gather(node.high);
      }
      let end = firstShopper;
      for (let at = firstShopper; at < shoppers.length && end - firstShopper < MIN_SHOPPERS; at++)
        if (!holds(shoppers, firstShopper, end, shoppers[at])) shoppers[end++] = shoppers[at];
      const isEnough = end - firstShopper === MIN_SHOPPERS;
      if (isEnough) pools.push(rest.splice(firstProduct));
      shoppers.length = isEnough ? firstShopper : end;
    };
    gather(tree());
    return { rest, pools };
  };
}

function holds(list: ArrayLike<number>, from: number, to: number, wanted: number): boolean {
  for (let at = from; at < to; at++) if (list[at] === wanted) return true;
  return false;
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
  const { feature, mean } = widestAmong(features, products);
  const [low, high]: number[][] = [[], []];
  for (const product of products) (valueOf(features, product, feature) > mean ? high : low).push(product);
  return low.length > 0 && high.length > 0 ? { low: treeOf(features, low), high: treeOf(features, high) } : products;
}

function widestAmong(features: Features, products: number[]): { feature: number; mean: number } {
  const [sums, squares] = zeros(2, features.count);
  for (const product of products) addProduct(features, product, sums, squares);
  for (let at = 0; at < sums.length; at++) squares[at] -= (sums[at] * sums[at]) / products.length;
  const feature = indexOfMax(squares);
  return { feature, mean: sums[feature] / products.length };
}

function addProduct({ starts, indexes, values }: Features, product: number, sums: Float64Array, squares: Float64Array) {
  for (let at = starts[product]; at < starts[product + 1]; at++) {
    sums[indexes[at]] += values[at];
    squares[indexes[at]] += values[at] * values[at];
  }
}

function valueOf({ starts, indexes, values }: Features, product: number, feature: number): number {
  for (let at = starts[product]; at < starts[product + 1]; at++) if (indexes[at] === feature) return values[at];
  return 0;
}
