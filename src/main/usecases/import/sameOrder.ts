import { DAY } from "../../../core/lib/days.ts";
import { sum } from "../../../core/lib/numbers.ts";
import type { StoredOrder } from "../../store/orders.ts";

type Facts = { shopper: number | null; date: string | null; products: Set<number> };

/**
 * A till and a web shop may both have an order 1001. Its date, shopper and products each speak for or against a stored
 * order of that number being the same one, edited; it is, unless more speak against.
 */
export function sameOrder(order: Facts, numbered: StoredOrder[]): StoredOrder | undefined {
  return numbered
    .map((stored) => ({ stored, likeness: likenessOf(order, stored) }))
    .filter(({ likeness }) => likeness >= 0)
    .toSorted((a, b) => b.likeness - a.likeness)[0]?.stored;
}

/** Two exports of one order may be a day apart, through time zones. */
export function mayBeSameDay(a: string | null, b: string | null): boolean {
  return a === null || b === null || Math.abs(Date.parse(a) - Date.parse(b)) <= DAY;
}

/** The number itself or, where other orders have it, "1001 (2)". */
export function freeId(id: string, numbered: StoredOrder[]): string {
  let free = id;
  for (let copy = 2; numbered.some((stored) => stored.id === free); copy++) free = `${id} (${copy})`;
  return free;
}

function likenessOf({ shopper, date, products }: Facts, stored: StoredOrder): number {
  const shared = products.intersection(stored.quantities).size;
  const vote = (known: unknown, agrees: boolean) => (known ? (agrees ? 1 : -1) : 0);
  return sum([
    vote(date && stored.date, mayBeSameDay(date, stored.date)),
    vote(shopper && stored.shopper, shopper === stored.shopper),
    vote(products.size > 0 && (shared === 0 || shared === Math.max(products.size, stored.quantities.size)), shared > 0),
  ]);
}
