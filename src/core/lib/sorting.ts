/**
 * The indexes of the values, lowest first, with ties in the order given and NaN left out; and for each place, how
 * many values are lower. A counting sort over the distinct values, which are few where they are counts or ratings.
 */
export function sortedOrder(values: Float64Array): { order: Int32Array; beaten: Int32Array } {
  const tiers = new Map<number, { size: number; first: number }>();
  const tierOf: ({ size: number; first: number } | undefined)[] = [];
  for (let index = 0; index < values.length; index++) {
    let tier = tiers.get(values[index]);
    if (!tier && !Number.isNaN(values[index])) tiers.set(values[index], (tier = { size: 0, first: 0 }));
    if (tier) tier.size++;
    tierOf.push(tier);
  }
  let known = 0;
  for (const [, tier] of [...tiers].toSorted(([a], [b]) => a - b)) {
    tier.first = known;
    known += tier.size;
  }
  const order = new Int32Array(known);
  const beaten = new Int32Array(known);
  for (let index = values.length - 1; index >= 0; index--) {
    const tier = tierOf[index];
    if (!tier) continue;
    order[tier.first + --tier.size] = index;
    beaten[tier.first + tier.size] = tier.first;
  }
  return { order, beaten };
}

/** Each product's rank from 1, best first, with ties in id order as a shopper sees them. */
export function ranksOf(scores: Float64Array): Int32Array {
  const ranks = new Int32Array(scores.length);
  sortedOrder(scores.map((score) => -score)).order.forEach((product, place) => (ranks[product] = place + 1));
  return ranks;
}

/** A stable counting sort of indexes by their keys, each below `size`. Key k's run from `starts[k]` to `starts[k + 1]`. */
export function sortedByKey(keys: Int32Array, size: number): { order: Int32Array; starts: Int32Array } {
  const starts = new Int32Array(size + 1);
  for (let index = 0; index < keys.length; index++) starts[keys[index] + 1]++;
  for (let key = 0; key < size; key++) starts[key + 1] += starts[key];
  const [next, order] = [starts.slice(), new Int32Array(keys.length)];
  for (let index = 0; index < keys.length; index++) order[next[keys[index]]++] = index;
  return { order, starts };
}
