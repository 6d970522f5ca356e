import { readTrail } from "../../core/publish/edition.ts";
import type { Trail, Visit } from "../../core/shop/visit.ts";
import { VISITOR_LENGTH } from "../../walk/visitReport.ts";
import { editionLookup } from "./editions.ts";
import type { Project } from "./project.ts";

/** What some reports say of one visit. `sequence` is -1 where none of them has a trail. */
export type ReportedVisit = {
  edition: number;
  id: string;
  sequence: number;
  trail: string;
  finished: boolean;
  logged: boolean;
  marked: boolean;
  products: { action: "clicked" | "carted"; product: number }[];
};

/** A visit's id in the project: two finders on one page may have drawn the same. */
export const VISIT_ID = "editions.key || '.' || visits.id";
/** The browser that made a visit. */
export const VISITOR = `substr(id, 1, ${VISITOR_LENGTH})`;

/** Adds a visit, or what is new about a stored one. The result does not depend on the order of imports. */
export function visitWriter(project: Project) {
  const find = project.prepare<[string, number], number>("SELECT row FROM visits WHERE id = ? AND edition = ?").pluck();
  const add = project.prepare("INSERT INTO visits VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)");
  const advance = project.prepare(
    `UPDATE visits SET (sequence, trail, finished) = (:sequence, :trail, :finished)
     WHERE row = :row AND (sequence, trail, finished) < (:sequence, :trail, :finished)`,
  );
  const flag = project.prepare(
    `UPDATE visits SET logged = max(logged, :logged), marked = max(marked, :marked)
     WHERE row = :row AND (logged < :logged OR marked < :marked)`,
  );
  const addProduct = project.prepare("INSERT OR IGNORE INTO visit_products VALUES (?, ?, ?)");

  return ({ edition, id, sequence, trail, products, ...flags }: ReportedVisit) => {
    const [finished, logged, marked] = [flags.finished, flags.logged, flags.marked].map(Number);
    const old = find.get(id, edition);
    const row = old ?? Number(add.run(edition, id, sequence, trail, finished, logged, marked).lastInsertRowid);
    let changes = old
      ? advance.run({ row, sequence, trail, finished }).changes + flag.run({ row, logged, marked }).changes
      : 1;
    for (const { action, product } of products) changes += addProduct.run(row, action, product).changes;
    return { row, added: !old, changed: changes > 0 };
  };
}

export function hasVisits(project: Project): boolean {
  return project.prepare("SELECT 1 FROM visits").get() !== undefined;
}

type Row = [row: number, key: string, id: string, trail: string, finished: number, logged: number, marked: number];

/** Every visit or, with `chosen`, only those in which something was carted or ordered. In the order of their ids. */
export function readVisits(project: Project, which: "all" | "chosen" = "all"): Visit[] {
  const editionOf = editionLookup(project);
  const trails = new Map<string, Trail | undefined>();
  const visits = new Map<number, Visit>();
  const chosen = `WHERE marked OR visits.row IN (SELECT visit FROM sale_visits UNION SELECT visit FROM visit_products WHERE action = 'carted')`;
  const rows = project.prepare<[], Row>(
    `SELECT visits.row, key, id, trail, finished, logged, marked FROM visits JOIN editions ON editions.row = visits.edition
     ${which === "all" ? "" : chosen} ORDER BY id, key`,
  );
  for (const [row, key, id, text, finished, logged, marked] of rows.raw().all()) {
    const stored = editionOf(key);
    if (!stored) continue;
    if (!trails.has(key + text)) trails.set(key + text, readTrail(stored.edition, text));
    const { steps = [], asks = [], turns = [] } = trails.get(key + text) ?? {};
    visits.set(row, {
      id: `${key}.${id}`,
      visitor: id.slice(0, VISITOR_LENGTH),
      shopper: null,
      started: parseInt(id.slice(VISITOR_LENGTH), 36),
      finder: stored.finder,
      version: stored.edition.version,
      arm: stored.edition.arm,
      steps,
      asks,
      turns,
      finished: finished > 0,
      logged: logged > 0,
      bought: marked > 0,
      undone: false,
      orders: [],
      clicked: [],
      carted: [],
      ordered: [],
    });
  }
  addProducts(project, visits);
  addOrders(project, visits);
  return [...visits.values()];
}

function addProducts(project: Project, visits: Map<number, Visit>): void {
  const rows = project.prepare<[], [number, "clicked" | "carted" | "ordered", string]>(
    `SELECT visit, action, id FROM visit_products JOIN products ON products.row = product
     UNION
     SELECT visit, 'ordered', id FROM sale_visits JOIN sales ON sales.row = sale JOIN order_lines USING ("order")
       JOIN products ON products.row = product
     ORDER BY 1, 2, 3`,
  );
  for (const [row, action, product] of rows.raw().all()) visits.get(row)?.[action].push(product);
}

function addOrders(project: Project, visits: Map<number, Visit>): void {
  const rows = project.prepare<[], [number, string, string | null, string | null]>(
    `SELECT visit, state, orders.id, coalesce(shoppers.id, 'order:' || orders.id)
     FROM sale_visits JOIN sales ON sales.row = sale LEFT JOIN orders ON orders.row = "order"
       LEFT JOIN shoppers ON shoppers.row = coalesce(orders.shopper, sales.shopper)
     ORDER BY orders.id NULLS LAST, shoppers.id`,
  );
  for (const [row, state, order, shopper] of rows.raw().all()) {
    const visit = visits.get(row);
    if (!visit) continue;
    visit.shopper ??= shopper;
    visit.bought ||= state === "paid" || state === "refunded";
    visit.undone ||= state !== "paid";
    if (order !== null) visit.orders.push(order);
  }
}

/**
 * Deletes the amounts of these orders and of this shopper's refunded ones, and every visit by a browser that placed
 * any of them. It must come before the orders and the shopper are deleted. Gives the number of visits.
 */
export function forgetVisits(project: Project, whose: { shopper: number | null; orders: number[] }): number {
  const ofPerson = `shopper = :shopper OR "order" IN (SELECT value FROM json_each(:orders))`;
  const who = { shopper: whose.shopper, orders: JSON.stringify(whose.orders) };

  const { changes } = project
    .prepare(
      `DELETE FROM visits WHERE ${VISITOR} IN
         (SELECT ${VISITOR} FROM sales JOIN sale_visits ON sale = sales.row JOIN visits ON visits.row = visit WHERE ${ofPerson})`,
    )
    .run(who);
  project.prepare(`DELETE FROM sales WHERE ${ofPerson}`).run(who);
  return changes;
}

/** Deletes every visit by one browser. Gives their number. */
export function forgetVisitor(project: Project, visitor: string): number {
  return project.prepare(`DELETE FROM visits WHERE ${VISITOR} = ?`).run(visitor).changes;
}
