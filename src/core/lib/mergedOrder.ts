/** Each item once, in an order that agrees with every list where one can. Otherwise the lowest rank goes first. */
export function mergedOrder(lists: string[][], rankOf: (item: string) => number = () => 0): string[] {
  const earlier = new Map<string, Set<string>>();
  for (const list of lists)
    list.forEach((item, place) => {
      const own = earlier.get(item) ?? new Set();
      if (place > 0 && list[place - 1] !== item) own.add(list[place - 1]);
      earlier.set(item, own);
    });
  const left = new Set([...earlier.keys()].toSorted((a, b) => rankOf(a) - rankOf(b)));
  const order: string[] = [];
  while (left.size > 0) {
    const [first] = left;
    const next = left.values().find((item) => earlier.get(item)?.isDisjointFrom(left)) ?? first;
    order.push(next);
    left.delete(next);
  }
  return order;
}
