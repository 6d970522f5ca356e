/** Each call gives the next number in [0, 1). */
export type Random = () => number;

/** Mulberry32: 32-bit integer steps, so a seed gives the same sequence on every platform. */
export function seededRandom(seed: number): Random {
  let state = seed | 0;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** Standard normal, by the Box-Muller transform. */
export function normal(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  const item = items[Math.floor(random() * items.length)];
  if (item === undefined) throw new RangeError("There is nothing to pick from.");
  return item;
}

export function pickWeighted<Item>(random: Random, items: readonly Item[], weightOf: (item: Item) => number): Item {
  const weights = items.map(weightOf);
  let remaining = random() * weights.reduce((sum, weight) => sum + weight, 0);
  const item = items.find((_, index) => {
    remaining -= weights[index] ?? 0;
    return remaining < 0;
  });
  if (item === undefined) throw new RangeError("There is nothing to pick from.");
  return item;
}
