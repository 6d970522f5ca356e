import type { Likes } from "./likes.ts";

/** The best-seller list. Recent sales count for more here too, or following a trend would look like a loss. */
export function recentLikes({ products, recency }: Likes, productCount: number): Float64Array {
  const recent = new Float64Array(productCount);
  products.forEach((product, like) => (recent[product] += recency[like]));
  return recent;
}
