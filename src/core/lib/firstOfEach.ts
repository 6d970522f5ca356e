/** Of the items that share a key, the first. They stay in order. */
export function firstOfEach<Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown): Item[] {
  return Array.from(Map.groupBy(items, keyOf).values(), ([first]) => first);
}
