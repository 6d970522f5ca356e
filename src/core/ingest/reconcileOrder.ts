import { DAY } from "../lib/days.ts";
import { byText } from "../lib/text.ts";
import { isReturn, type Matches, type OrderRecord } from "./orderRecord.ts";
import { disagreement } from "./orderState.ts";

/** All that the files have said of one order. */
export type Order = { number: string; shopper: number | null; records: OrderRecord[] };

/** Whose word holds where a file and the project disagree on an order. */
export const CONFLICT_CHOICES = ["replace", "keep"] as const;
export type ConflictChoice = (typeof CONFLICT_CHOICES)[number];

/** A payment or a return seldom comes later than this after its order. */
const LONGEST_WAIT = 120 * DAY;

type Reconciled<Stored> = {
  order: Order;
  /** The stored order that it continues, and stored returns that turn out to be of that order too. */
  old?: Stored;
  absorbed: Stored[];
  /** How it disagrees with the stored order, unless a `choice` has settled that. */
  conflict?: string;
};

/** Adds a record to the one of the stored orders, all of its number, that it is about. Otherwise it is a new order. */
export function reconcileOrder<Stored extends Order>(
  { number, shopper, record }: Omit<Order, "records"> & { record: OrderRecord },
  numbered: Stored[],
  matches: Matches,
  choice?: ConflictChoice,
): Reconciled<Stored> {
  const given = { number, shopper, records: [record] };
  const isOnlyReturns = ({ records }: Order) => records.every(isReturn);
  const [old, ...others] = numbered
    .map((stored) => ({ stored, likeness: likenessOf(given, stored, matches) }))
    // A spreadsheet drops the zeros of "0017", but some sign must say that it is this order.
    .filter(({ stored, likeness }) => likeness >= (stored.number === number ? 0 : 1))
    .toSorted((a, b) => Number(isOnlyReturns(a.stored)) - Number(isOnlyReturns(b.stored)) || b.likeness - a.likeness)
    .map(({ stored }) => stored);
  if (!old) return { order: given, absorbed: [] };

  const absorbed = others.filter(isOnlyReturns);
  const known = [old, ...absorbed].flatMap(({ records }) => records);
  const textOf = (each: OrderRecord) =>
    JSON.stringify([each.date, each.total, each.refunded, each.currency, each.state, each.lines]);
  if (known.some((each) => !each.migrated && textOf(each) === textOf(record)))
    return { old, absorbed, order: { number: old.number, shopper: old.shopper ?? shopper, records: known } };

  const conflicts = known.map((each) => disagreement(each, record, matches));
  const conflict = conflicts.find(Boolean);
  const records = [
    ...known.map((each, at) => (conflicts[at] && choice === "replace" ? { ...each, overruled: true } : each)),
    conflict && choice !== "replace" ? { ...record, overruled: true } : record,
  ];
  const order = { number: old.number, shopper: shopper ?? old.shopper, records };
  return { order, old, absorbed, conflict: choice ? undefined : conflict };
}

/**
 * A till and a web shop may both have an order 1001. Their shoppers, dates and products each speak for or against
 * two being the same one.
 */
function likenessOf(a: Order, b: Order, matches: Matches): number {
  const byShopper = a.shopper === null || b.shopper === null ? 0 : a.shopper === b.shopper ? 2 : -2;
  return byShopper + byDate(a.records, b.records) + byProducts(a.records, b.records, matches);
}

function byDate(...sides: [OrderRecord[], OrderRecord[]]): number {
  const [a, b] = sides.map((records) => records.flatMap(({ date }) => date ?? []).toSorted(byText));
  if (a.length === 0 || b.length === 0) return 0;
  const gap = Math.min(...a.flatMap((day) => b.map((other) => Math.abs(Date.parse(day) - Date.parse(other)))));
  // Two exports of one order may be a day apart, through time zones.
  if (gap <= DAY) return 1;
  if (gap > LONGEST_WAIT) return -2;
  return sides[a[0] > b[0] ? 0 : 1].every(isReturn) ? 0 : -1;
}

function byProducts(first: OrderRecord[], second: OrderRecord[], matches: Matches): number {
  // A line that matches no product goes by its mention, as a negative number.
  const [a, b] = [first, second].map(
    (records) =>
      new Set(records.flatMap(({ lines }) => lines.map(({ mention }) => matches(mention).product ?? -mention))),
  );
  if (a.size === 0 || b.size === 0) return 0;
  const shared = a.intersection(b).size;
  if (shared === 0) return [...a, ...b].every((product) => product > 0) ? -1 : 0;
  return shared === Math.max(a.size, b.size) ? 1 : 0;
}
