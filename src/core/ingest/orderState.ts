import { sum } from "../lib/numbers.ts";
import { byText } from "../lib/text.ts";
import { isReturn, type OrderLine, lineKeys, type Matches, type OrderRecord, soldIn } from "./orderRecord.ts";
import { furthest, isSale, LINE_STATES, type LineState } from "./status.ts";

/** What an order has come to. One that is partly returned is "paid", and has a refund. */
export type OrderState = {
  state: "unpaid" | "paid" | "refunded" | "cancelled";
  date: string | null;
  total: number | null;
  refunded: number;
  currency: string | null;
  /** What the shopper has kept, by product row. */
  quantities: Map<number, number>;
};

/** The rows of one record that have one item in one state. `price` is that of one. */
type Claim = { record: OrderRecord; state: LineState; quantity: number; rows: number; price: number | null };

type Amount = [quantity: number, price: number | null];

/** The result depends on which records there are, and never on their order. */
export function orderStateOf(all: OrderRecord[], matches: Matches): OrderState {
  const records = standing(all, matches).toSorted(furthestFirst);
  const [own, migrated] = [records.filter((record) => !record.migrated), records.find((record) => record.migrated)];
  const ofOrder = furthest(records.flatMap(({ state }) => state ?? []));
  const items = Array.from(claimsByItem(records, matches).values(), ({ mention, claims }) => ({
    product: matches(mention).product,
    ...itemOf(claims, ofOrder),
  }));
  const quantities = new Map<number, number>();
  for (const { product, kept } of items)
    if (product !== null && kept > 0) quantities.set(product, (quantities.get(product) ?? 0) + kept);

  const stated = Math.max(0, ...own.map(({ refunded }) => refunded ?? 0));
  const hasSale = items.some(({ ordered }) => ordered > 0) || records.some(({ total }) => total);
  const states = [ofOrder, ...items.map((item) => item.state)];
  let state: OrderState["state"] = states.includes("cancelled") ? "cancelled" : "unpaid";
  if (items.some(({ kept }) => kept > 0) || (items.length === 0 && ofOrder === "paid")) state = "paid";
  else if (hasSale && (stated > 0 || states.includes("returned"))) state = "refunded";

  const sales = records.filter((record) => !isReturn(record));
  const total =
    [...sales, ...own].find((record) => !record.migrated && record.total !== null && record.total >= 0)?.total ??
    valueOf(items.map(({ charged, ordered, price }) => [state === "paid" ? charged : ordered, price])) ??
    migrated?.total ??
    null;
  const refunded = stated || valueOf(items.flatMap(({ refunds }) => refunds));
  const firstDate = (some: OrderRecord[]) => some.flatMap(({ date }) => date ?? []).toSorted(byText)[0];
  return {
    state,
    date: firstDate(sales) ?? firstDate(records) ?? null,
    total,
    refunded: state === "refunded" ? (total ?? 0) : Math.max(refunded ?? 0, migrated?.refunded ?? 0),
    currency: records.find(({ currency }) => currency)?.currency ?? null,
    quantities,
  };
}

/** How two records of an order disagree, if they do and nothing shows which is the later. */
export function disagreement(stored: OrderRecord, given: OrderRecord, matches: Matches): string | undefined {
  if (stored.migrated || stored.overruled || byProgress(stored, given) !== 0) return undefined;
  if (soldIn(stored).length + soldIn(given).length === 0 || isReturn(stored) || isReturn(given)) return undefined;
  if (stored.total !== null && given.total !== null && stored.total !== given.total)
    return `a total of ${given.total}, not ${stored.total}`;
  for (const { claims } of claimsByItem([stored, given], matches).values()) {
    const [before, now] = [stored, given].map((record) =>
      claims.find((claim) => claim.record === record && claim.quantity >= 0 && isSale(claim.state)),
    );
    if (before && now && before.rows === now.rows && before.quantity !== now.quantity)
      return `a quantity of ${now.quantity}, not ${before.quantity}`;
  }
  return undefined;
}

function standing(records: OrderRecord[], matches: Matches): OrderRecord[] {
  const own = records.filter(({ migrated, overruled }) => !migrated && !overruled);
  const isRestated = own.map(soldIn).some((sold) => sold.length > 0 && sold.every(isMatched));
  const hasStatus = own.some(({ lines }) => lines.some(({ state }) => state !== "open"));
  return records.flatMap((record) => {
    if (record.overruled) return [];
    const givesWay = record.migrated && (record.state && !isSale(record.state) ? hasStatus : isRestated);
    return givesWay ? { ...record, lines: [], state: undefined } : record;
  });

  function isMatched({ mention }: OrderLine): boolean {
    return matches(mention).product !== null;
  }
}

function byProgress(a: OrderRecord, b: OrderRecord): number {
  const rank = ({ lines, migrated }: OrderRecord) =>
    migrated ? -1 : LINE_STATES.indexOf(furthest(lines.map(({ state }) => state)));
  return rank(b) - rank(a) || (b.refunded ?? 0) - (a.refunded ?? 0);
}

function furthestFirst(a: OrderRecord, b: OrderRecord): number {
  return byProgress(a, b) || byText(JSON.stringify(a), JSON.stringify(b));
}

function claimsByItem(records: OrderRecord[], matches: Matches): Map<string, { mention: number; claims: Claim[] }> {
  const keyOf = lineKeys(records, matches);
  const items = new Map<string, { mention: number; claims: Claim[] }>();
  for (const record of records) {
    for (const lines of Map.groupBy(
      record.lines,
      (line) => `${keyOf(line)} ${line.state} ${line.quantity < 0}`,
    ).values()) {
      const [first] = lines;
      const item = items.get(keyOf(first)) ?? { mention: first.mention, claims: [] };
      const quantity = sum(lines.map((line) => line.quantity));
      const value = valueOf(lines.map((line) => [line.quantity, line.price]));
      item.claims.push({ record, state: first.state, quantity, rows: lines.length, price: value && value / quantity });
      items.set(keyOf(first), item);
    }
  }
  return items;
}

/** `claims` come furthest first. */
function itemOf(claims: Claim[], ofOrder: LineState) {
  const inState = (...states: LineState[]) =>
    claims.filter((each) => each.quantity >= 0 && states.includes(each.state));
  // A file that was cut within the order has fewer of its rows.
  const placed = inState("open", "unpaid", "paid").toSorted((a, b) => b.rows - a.rows);
  const ordered = placed[0]?.quantity ?? most(claims);
  // Some exports give what is left after the refund, which is 0.
  const taken = (state: LineState) =>
    ofOrder === state
      ? ordered
      : Math.min(ordered, Math.max(0, ...inState(state).map((each) => each.quantity || ordered)));

  // Overlapping exports repeat a return under its date.
  const returns = claims.filter(({ quantity, state }) => quantity < 0 && (isSale(state) || state === "returned"));
  const days = Map.groupBy(returns, ({ record }) => record.date).values();
  const price = priceOf([...placed, ...claims]);
  const sentBack = Array.from(days, (some): Amount => [
    -Math.min(...some.map((each) => each.quantity)),
    priceOf(some) ?? price,
  ]);
  const count = sum(sentBack.map(([quantity]) => quantity));
  const returned = Math.max(taken("returned"), count);
  const refunds: Amount[] = returned > count ? [[returned, price]] : sentBack;

  const own = furthest(placed.map(({ state }) => state));
  const isUnpaid = (own === "open" ? ofOrder : own) === "unpaid";
  const charged = isUnpaid && returned === 0 ? 0 : Math.max(ordered - taken("cancelled"), Math.min(ordered, returned));
  return {
    state: returned > 0 ? "returned" : furthest(claims.map(({ state }) => state)),
    ordered,
    charged,
    kept: charged - returned,
    price,
    refunds,
  };
}

function most(claims: Claim[]): number {
  return Math.max(0, ...claims.map(({ quantity }) => quantity));
}

function priceOf(claims: Claim[]): number | null {
  return claims.find(({ price }) => price !== null)?.price ?? null;
}

/** `null` if there is nothing to value, or a price is missing. */
function valueOf(lines: Amount[]): number | null {
  const values = lines.flatMap(([quantity, price]) => (quantity === 0 ? [] : quantity * (price ?? NaN)));
  const value = sum(values);
  // Rounded, so that the order of adding makes no difference.
  return values.length > 0 && Number.isFinite(value) ? Number(value.toFixed(6)) : null;
}
