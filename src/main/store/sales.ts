import type { Period } from "../../core/analysis/results/earnings.ts";
import type { Sale } from "../../core/shop/visit.ts";
import { queryJson } from "./json.ts";
import type { Project } from "./project.ts";
import { VISIT_ID } from "./visits.ts";

const PLACED = "state IN ('paid', 'refunded')";

/** The first and last day of an order that carried a visit to this finder. */
export function readSalesPeriod(project: Project, finder: number): Period | null {
  return queryJson(
    project,
    `SELECT iif(count(date), json_object('from', min(date), 'to', max(date)), NULL)
     FROM sale_visits JOIN sales ON sales.row = sale JOIN visits ON visits.row = visit JOIN editions ON editions.row = visits.edition
     WHERE finder = ? AND ${PLACED}`,
    finder,
  );
}

/**
 * The orders of a period, and those without a date; refunded ones too, but not cancelled or unpaid ones. An order whose file
 * had no amounts has none here.
 */
export function readSales(project: Project, period: Period | null): Sale[] {
  return queryJson(
    project,
    `SELECT json_group_array(json_object('date', date, 'total', total, 'refunded', refunded, 'currency', currency,
       'hasRefund', json(iif(state = 'refunded' OR refunded > 0, 'true', 'false')),
       'visits', json((SELECT json_group_array(${VISIT_ID}) FROM sale_visits JOIN visits ON visits.row = visit
                       JOIN editions ON editions.row = visits.edition WHERE sale = sales.row))))
     FROM sales WHERE ${PLACED} AND (date IS NULL OR date BETWEEN ? AND ?)`,
    period?.from ?? null,
    period?.to ?? null,
  );
}
