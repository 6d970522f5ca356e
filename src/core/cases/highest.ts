/** The `count` candidates that score highest, best first, without sorting the others. Of two that tie, the lower leads. */
export function highest(scores: Float64Array, candidates: number[], count: number): number[] {
  const before = (a: number, b: number) => scores[b] - scores[a] || a - b;
  let best: number[] = [];
  let least = -Infinity;
  for (const candidate of candidates) {
    if (scores[candidate] < least || best.push(candidate) < 2 * count) continue;
    best = best.toSorted(before).slice(0, count);
    least = scores[best[count - 1]];
  }
  return best.toSorted(before).slice(0, count);
}
