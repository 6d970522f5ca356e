import type { Likes } from "./likes.ts";

/** How many shoppers liked each product: all of them, or those given. */
export function likeCounts(
  { starts, products }: Likes,
  productCount: number,
  shoppers?: ArrayLike<number>,
): Float64Array {
  const counts = new Float64Array(productCount);
  for (let index = 0, size = shoppers?.length ?? starts.length - 1; index < size; index++) {
    const shopper = shoppers ? shoppers[index] : index;
    for (let like = starts[shopper], end = starts[shopper + 1]; like < end; like++) counts[products[like]]++;
  }
  return counts;
}
