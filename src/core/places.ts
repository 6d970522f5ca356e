/** For each value, how many of the others are lower. */
export function countsBelow(values: Float64Array): Int32Array {
  const sorted = values.toSorted();
  const counts = new Int32Array(values.length);
  for (let index = 0; index < values.length; index++) {
    let [low, high] = [0, sorted.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (sorted[middle] < values[index]) low = middle + 1;
      else high = middle;
    }
    counts[index] = low;
  }
  return counts;
}

/** Each value's place from 0, lowest first. Ties fall in the order given. */
export function placesOf(below: Int32Array): Int32Array {
  const taken = new Int32Array(below.length);
  return below.map((count) => count + taken[count]++);
}

/** Each product's rank from 1, best first, with ties in id order as a shopper sees them. */
export function ranksOf(scores: Float64Array): Int32Array {
  return placesOf(countsBelow(scores.map((score) => -score))).map((place) => place + 1);
}
