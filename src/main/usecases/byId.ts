import { InputError } from "../../core/lib/inputError.ts";

/** For the lists of rules and of personas. `noun` names an item in the message, should it be gone. */
export function found<Item extends { id: string }>(items: Item[], id: string, noun: string): Item {
  const item = items.find((other) => other.id === id);
  if (!item) throw new InputError(`That ${noun} is no longer there.`);
  return item;
}

export function without<Item extends { id: string }>(items: Item[], id: string, noun: string): Item[] {
  return items.toSpliced(items.indexOf(found(items, id, noun)), 1);
}

export function withSaved<Item extends { id: string }>(items: Item[], item: Item): Item[] {
  const index = items.findIndex(({ id }) => id === item.id);
  return index < 0 ? [...items, item] : items.with(index, item);
}
