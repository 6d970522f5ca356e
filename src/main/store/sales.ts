import type { Period } from "../../core/analysis/results/earnings.ts";
import type { Sale } from "../../core/shop/visit.ts";
import { queryJson } from "./json.ts";
import type { Project } from "./project.ts";
import { VISIT_ID } from "./visits.ts";

type Amounts = { total: number | null; refunded: number | null; currency: string | null };

export type StoredSale = Amounts & {
  number: string;
  order: number | null;
  shopper: number | null;
  date: string | null;
  state: "paid" | "refunded" | "cancelled";
};

type Found = StoredSale & { row: number };

export function saleWriter(project: Project) {
  const ofOrder = project.prepare<[number], Found>(`SELECT * FROM sales WHERE "order" = ?`);
  const loose = project.prepare<[string], Found>(
    `SELECT * FROM sales INDEXED BY sales_without_order WHERE number = ? AND "order" IS NULL`,
  );
  const write = project.prepare(
    `INSERT INTO sales VALUES (:row, :number, :order, :shopper, :date, :state, :total, :refunded, :currency)
     ON CONFLICT (row) DO UPDATE SET ("order", shopper, date, state, total, refunded, currency)
       = (:order, :shopper, :date, :state, :total, :refunded, :currency)
     WHERE ("order", shopper, date, state, total, refunded, currency)
       IS NOT (:order, :shopper, :date, :state, :total, :refunded, :currency)`,
  );
  const link = project.prepare("INSERT OR IGNORE INTO sale_visits VALUES (?, ?)");

  return {
    ofOrder: (order: number) => ofOrder.get(order),
    /** The sales of this number that have no stored order. */
    loose: (number: string) => loose.all(number),

    /** Says whether anything changed. `visits` are rows. */
    save(sale: StoredSale, old: Found | undefined, visits: number[]): boolean {
      const written = write.run({ ...sale, row: old?.row ?? null });
      const row = old?.row ?? written.lastInsertRowid;
      return visits.reduce((changes, visit) => changes + link.run(row, visit).changes, written.changes) > 0;
    },
  };
}

/** The first and last day of an order that carried a visit to this finder. */
export function readSalesPeriod(project: Project, finder: number): Period | null {
  return queryJson(
    project,
    `SELECT iif(count(date), json_object('from', min(date), 'to', max(date)), NULL)
     FROM sale_visits JOIN sales ON sales.row = sale JOIN visits ON visits.row = visit JOIN editions ON editions.row = visits.edition
     WHERE finder = ? AND state <> 'cancelled'`,
    finder,
  );
}

/**
 * The orders of a period, and those without a date; refunded ones too, but not cancelled ones. An order whose file
 * had no amounts has none here.
 */
export function readSales(project: Project, period: Period | null): Sale[] {
  return queryJson(
    project,
    `SELECT json_group_array(json_object('date', date, 'total', total, 'refunded', refunded, 'currency', currency,
       'hasRefund', json(iif(state = 'refunded' OR refunded > 0, 'true', 'false')),
       'visits', json((SELECT json_group_array(${VISIT_ID}) FROM sale_visits JOIN visits ON visits.row = visit
                       JOIN editions ON editions.row = visits.edition WHERE sale = sold))))
     FROM (SELECT row AS sold, date, state, total, refunded, currency FROM sales WHERE state <> 'cancelled'
           UNION ALL
           SELECT NULL, date, 'paid', NULL, NULL, NULL FROM orders WHERE NOT EXISTS (SELECT 1 FROM sales WHERE "order" = orders.row))
     WHERE date IS NULL OR date BETWEEN ? AND ?`,
    period?.from ?? null,
    period?.to ?? null,
  );
}
