import { sum } from "../../lib/numbers.ts";
import { byText } from "../../lib/text.ts";
import { type Sale, usedFinder, type Visit } from "../../shop/visit.ts";

export type Period = { from: string; to: string };

/** The money is that of the `valued` orders, and is `null` where there are none. `revenue` is after refunds. */
export type OrderTotals = {
  orders: number;
  valued: number;
  revenue: number | null;
  orderValue: number | null;
  refunds: number | null;
  /** How many of the valued orders were paid back in whole or in part. */
  refunded: number;
};

export type Earnings = {
  period: Period | null;
  currency: string | null;
  finder: OrderTotals;
  others: OrderTotals;
  /** Orders that are counted, but whose money is not: their file had no amounts, or they are in another currency. */
  withoutAmounts: number;
  otherCurrency: number;
};

/** The orders of shoppers who used the finder, beside all other orders of the same days. */
export function earningsOf(visits: Visit[], sales: Sale[], period: Period | null): Earnings | null {
  const used = new Set(visits.filter((visit) => visit.bought && usedFinder(visit)).map(({ id }) => id));
  const isOurs = (sale: Sale) => sale.visits.some((id) => used.has(id));
  const inPeriod = ({ date }: Sale) => (period ? date !== null && date >= period.from && date <= period.to : !date);
  const ours = sales.filter(isOurs);
  if (ours.length === 0) return null;
  const others = sales.filter((sale) => inPeriod(sale) && !isOurs(sale));

  const all = ours.concat(others);
  const priced = all.filter(({ total }) => total !== null);
  const [currency = null] = [...Map.groupBy(priced, (sale) => sale.currency ?? "")]
    .filter(([code]) => code)
    .toSorted(([a, some], [b, more]) => more.length - some.length || byText(a, b))
    .map(([code]) => code);
  const isValued = (sale: Sale) => sale.total !== null && (sale.currency ?? currency) === currency;
  return {
    period,
    currency,
    finder: totalsOf(ours, ours.filter(isValued)),
    others: totalsOf(others, others.filter(isValued)),
    withoutAmounts: all.length - priced.length,
    otherCurrency: priced.filter((sale) => !isValued(sale)).length,
  };
}

function totalsOf(orders: Sale[], valued: Sale[]): OrderTotals {
  // In whole hundredths, so that the order of rows cannot change a sum.
  const total = sum(valued.map((sale) => Math.round(100 * (sale.total ?? 0))));
  const refunds = sum(valued.map((sale) => Math.round(100 * (sale.refunded ?? 0))));
  const money = (hundredths: number) => (valued.length > 0 ? Math.round(hundredths) / 100 : null);
  return {
    orders: orders.length,
    valued: valued.length,
    revenue: money(total - refunds),
    orderValue: money(total / valued.length),
    refunds: money(refunds),
    refunded: valued.filter(({ hasRefund }) => hasRefund).length,
  };
}
