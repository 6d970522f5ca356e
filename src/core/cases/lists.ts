import { sortedByKey } from "../lib/sorting.ts";

/** Many short lists of whole numbers in two arrays: list `n` runs from `starts[n]` to `starts[n + 1]`. */
export type Lists = { starts: Int32Array; members: Int32Array };

export function listAt({ starts, members }: Lists, list: number): Int32Array {
  return members.subarray(starts[list], starts[list + 1]);
}

export function sizeOf({ starts }: Lists, list: number): number {
  return starts[list + 1] - starts[list];
}

export function listsWriter() {
  const starts = [0];
  let members = new Int32Array(64);
  let end = 0;
  return {
    /** Gives the list's number. */
    push(list: ArrayLike<number>): number {
      if (end + list.length > members.length) {
        const grown = new Int32Array(2 * (end + list.length));
        grown.set(members);
        members = grown;
      }
      for (let at = 0; at < list.length; at++) members[end++] = list[at];
      return starts.push(end) - 2;
    },
    finish: (): Lists => ({ starts: Int32Array.from(starts), members: members.slice(0, end) }),
  };
}

/** For each of `size` members, the lists that hold it, in order. */
export function inverted(lists: Lists, size: number): Lists {
  const owners = new Int32Array(lists.members.length);
  for (let list = 0; list + 1 < lists.starts.length; list++)
    owners.fill(list, lists.starts[list], lists.starts[list + 1]);
  const { order, starts } = sortedByKey(lists.members, size);
  return { starts, members: order.map((at) => owners[at]) };
}

/** For each list, the sum of its members' scores. */
export function sums({ starts, members }: Lists, scores: Float64Array): Float64Array {
  const totals = new Float64Array(starts.length - 1);
  for (let list = 0, at = 0; list < totals.length; list++) {
    let total = 0;
    for (const end = starts[list + 1]; at < end; at++) total += scores[members[at]];
    totals[list] = total;
  }
  return totals;
}

/** Adds to each list's total the best of its members' scores. */
export function addBest(totals: Float64Array, { starts, members }: Lists, scores: Float64Array): void {
  for (let list = 0, at = 0; list < totals.length; list++) {
    let best = 0;
    for (const end = starts[list + 1]; at < end; at++) best = Math.max(best, scores[members[at]]);
    totals[list] += best;
  }
}
