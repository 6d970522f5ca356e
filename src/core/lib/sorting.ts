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
