/** Many short lists of whole numbers in two arrays: list `n` runs from `starts[n]` to `starts[n + 1]`. */
export type Lists = { starts: Int32Array; members: Int32Array };

export function listAt({ starts, members }: Lists, list: number): Int32Array {
  return members.subarray(starts[list], starts[list + 1]);
}

export function sizeOf({ starts }: Lists, list: number): number {
  return starts[list + 1] - starts[list];
}

function countOf({ starts }: Lists): number {
  return starts.length - 1;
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
  const starts = new Int32Array(size + 1);
  for (const member of lists.members) starts[member + 1]++;
  for (let member = 0; member < size; member++) starts[member + 1] += starts[member];
  const [next, members] = [starts.slice(), new Int32Array(lists.members.length)];
  for (let list = 0, at = 0; list < countOf(lists); list++)
    for (; at < lists.starts[list + 1]; at++) members[next[lists.members[at]]++] = list;
  return { starts, members };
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
