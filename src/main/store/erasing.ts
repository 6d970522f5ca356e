import { columnOf } from "../../core/shop/column.ts";
import type { AttributeEdit } from "../../core/shop/edits/edit.ts";
import { VISITOR_LENGTH } from "../../walk/visitReport.ts";
import { readImported, saveAttributes } from "./attributes.ts";
import {
  erasedDigest,
  erasedTest,
  type ErasedKey,
  markErased,
  orderMarks,
  reviewMark,
  respelledShopperMark,
} from "./erased.ts";
import type { Project } from "./project.ts";
import type { Review } from "../../core/ingest/reconcileReviews.ts";
import { forgetVisitor, forgetVisits, VISIT_ID, VISITOR } from "./visits.ts";
import { readDecision, saveDecision } from "./decisions.ts";

/** Placeholder shoppers that hold one case's answers, and are deleted with it. */
const OF_ONE_CASE = /^(order|review|case):/;

export function deleteReview(project: Project, row: number): void {
  const review = project.prepare<[number], Review>("DELETE FROM reviews WHERE row = ? RETURNING *").get(row);
  if (!review) return;
  markErased(project, [reviewMark(review)]);
  dropIfUnused(project, review.shopper);
}

/** The visits that led to it are part of the case. */
export function deleteOrder(project: Project, row: number): void {
  const shopper = ownerOf(project, "order", row);
  dropVisits(project, `SELECT visit FROM sale_visits JOIN sales ON sales.row = sale WHERE "order" = ?`, row);
  project.prepare(`DELETE FROM sales WHERE "order" = ?`).run(row);
  dropOrder(project, row);
  if (shopper !== null) dropIfUnused(project, shopper);
}

export function deleteVisit(project: Project, visit: string): void {
  dropVisits(
    project,
    `SELECT visits.row FROM visits JOIN editions ON editions.row = visits.edition WHERE ${VISIT_ID} = ?`,
    visit,
  );
}

export function deleteKept(project: Project, row: number): void {
  project.prepare("DELETE FROM kept_cases WHERE row = ?").run(row);
}

const TABLES = { order: "orders", review: "reviews", kept: "kept_cases" };

/** The row of a case's shopper, if it has one. */
export function ownerOf(project: Project, kind: keyof typeof TABLES, row: number): number | null {
  return (
    project.prepare<[number], number | null>(`SELECT shopper FROM ${TABLES[kind]} WHERE row = ?`).pluck().get(row) ??
    null
  );
}

/** Who is to be erased: a stored shopper, a guest by an order, or a browser. */
export type Person = { shopper: number } | { order: number } | { visitor: string };

const valuesOf = <T>(project: Project, sql: string, ...values: unknown[]) =>
  project
    .prepare<unknown[], T>(sql)
    .pluck()
    .all(...values);

/** What ties a case that is retained from this one to a person who has no row among the shoppers. */
export function originOf(
  project: Project,
  from: { order: number } | { visitor: string } | { kept: number },
): string | null {
  if ("visitor" in from) return erasedDigest(["visitor", from.visitor]);
  if ("kept" in from)
    return valuesOf<string | null>(project, "SELECT origin FROM kept_cases WHERE row = ?", from.kept)[0] ?? null;
  return erasedDigest(["order", ...valuesOf(project, "SELECT id FROM orders WHERE row = ?", from.order)]);
}

function dropKeptFrom(project: Project, sources: ({ order: number } | { visitor: string })[]): void {
  for (const source of sources)
    project.prepare("DELETE FROM kept_cases WHERE origin = ?").run(originOf(project, source));
}

function ordersOf(project: Project, whom: Person): number[] {
  if ("order" in whom) return [whom.order];
  if ("shopper" in whom) return valuesOf(project, "SELECT row FROM orders WHERE shopper = ?", whom.shopper);
  return valuesOf(
    project,
    `SELECT DISTINCT "order" FROM sales JOIN sale_visits ON sale = sales.row JOIN visits ON visits.row = visit
     WHERE "order" IS NOT NULL AND ${VISITOR} = ?`,
    whom.visitor,
  );
}

/** A person's id, the numbers of their orders and the count of their reviews. A browser stands for its buyers. */
export function recordsOf(project: Project, whom: Person): { id: string | null; orders: string[]; reviews: number } {
  const people = "visitor" in whom ? ordersOf(project, whom).map((order) => buyerOf(project, order)) : [whom];
  const shoppers = JSON.stringify(people.flatMap((person) => ("shopper" in person ? person.shopper : [])));
  const orders = JSON.stringify(people.flatMap((person) => ordersOf(project, person)));
  const among = "IN (SELECT value FROM json_each(?))";
  return {
    id: valuesOf<string>(project, `SELECT id FROM shoppers WHERE row ${among}`, shoppers)[0] ?? null,
    orders: valuesOf(
      project,
      `SELECT number FROM sales WHERE shopper ${among} OR "order" ${among} ORDER BY date DESC, row DESC`,
      shoppers,
      orders,
    ),
    reviews: ["reviews", "unmatched_reviews"].flatMap((table) =>
      valuesOf(project, `SELECT row FROM ${table} WHERE shopper ${among}`, shoppers),
    ).length,
  };
}

/** Takes out everything about one person, with all that the person's browsers and their other orders lead to. */
export function erasePerson(project: Project, whom: Person): void {
  const visitors = () => new Set(valuesOf<string>(project, `SELECT ${VISITOR} FROM visits`));
  const orders = ordersOf(project, whom);
  if ("visitor" in whom) {
    for (const order of orders) erasePerson(project, buyerOf(project, order));
    forgetVisitor(project, whom.visitor);
    dropKeptFrom(project, [whom]);
    markErased(project, [["visitor", whom.visitor]]);
    return;
  }

  const shopper = "shopper" in whom ? whom.shopper : null;
  const before = visitors();
  forgetVisits(project, { shopper, orders });
  const browsers = [...before.difference(visitors())];
  markErased(
    project,
    browsers.map((visitor) => ["visitor", visitor]),
  );
  dropKeptFrom(project, [...browsers.map((visitor) => ({ visitor })), ...orders.map((order) => ({ order }))]);
  for (const order of orders) dropOrder(project, order);
  if (shopper !== null) dropShopper(project, shopper);
}

export function buyerOf(project: Project, order: number): Person {
  const shopper = ownerOf(project, "order", order);
  return shopper === null ? { order } : { shopper };
}

/** An order in any state: one that was cancelled, or matches no product, is no case but has a buyer all the same. */
type Sale = { row: number; number: string; date: string | null; shopper: number | null; order: number | null };

export function salesNumbered(project: Project, number: string): number[] {
  return valuesOf(
    project,
    `SELECT row FROM sales WHERE number IN (:number, '#' || :number, 'case:' || :number)
     AND coalesce(shopper, "order") NOT NULL ORDER BY date DESC, row DESC`,
    { number },
  );
}

export function readSale(project: Project, row: number): Sale | undefined {
  return project
    .prepare<[number], Sale>(`SELECT row, number, date, shopper, "order" FROM sales WHERE row = ?`)
    .get(row);
}

/** Deletes again the erased visits that a log has brought back, and gives their number. */
export function dropErasedVisits(project: Project): number {
  const isErased = erasedTest(project);
  if (!isErased) return 0;
  project.pragma("secure_delete = ON");
  project.function("is_erased", (id: string) =>
    Number(isErased(["visit", id]) || isErased(["visitor", id.slice(0, VISITOR_LENGTH)])),
  );
  return project.prepare("DELETE FROM visits WHERE is_erased(id)").run().changes;
}

function dropVisits(project: Project, selectRows: string, value: unknown): void {
  const ids = project.prepare(`DELETE FROM visits WHERE row IN (${selectRows}) RETURNING id`).pluck().all(value);
  markErased(
    project,
    ids.map((id) => ["visit", id]),
  );
}

function dropOrder(project: Project, row: number): void {
  project.prepare(`DELETE FROM order_lines WHERE "order" = ?`).run(row);
  const order = project
    .prepare<[number], { id: string; date: string | null }>("DELETE FROM orders WHERE row = ? RETURNING id, date")
    .get(row);
  if (order) markErased(project, orderMarks(order.id.replace(/ \(\d+\)$/, ""), order.date).kept);
}

function dropIfUnused(project: Project, shopper: number): void {
  const id = project
    .prepare<[{ shopper: number }], string>(
      `SELECT id FROM shoppers WHERE row = :shopper
       AND NOT EXISTS (SELECT 1 FROM reviews WHERE shopper = :shopper) AND NOT EXISTS (SELECT 1 FROM orders WHERE shopper = :shopper)`,
    )
    .pluck()
    .get({ shopper });
  if (id && OF_ONE_CASE.test(id)) erasePerson(project, { shopper });
}

function dropShopper(project: Project, shopper: number): void {
  const deleted = (sql: string) => project.prepare<[number], string>(sql).pluck().all(shopper);
  project.prepare("DELETE FROM reviews WHERE shopper = ?").run(shopper);
  const names = [
    ...deleted("DELETE FROM shopper_emails WHERE shopper = ? RETURNING code"),
    ...deleted("DELETE FROM shoppers WHERE row = ? RETURNING id"),
  ];
  markErased(
    project,
    names.flatMap((name): ErasedKey[] => [["shopper", name], respelledShopperMark(name)]),
  );
  // Saving drops any cell that only this shopper had.
  const blanks = readImported(project, "shoppers").map(({ name }) => columnOf(name, [""]));
  saveAttributes(project, "shoppers", blanks, Int32Array.of(shopper));
  const without = (edit: AttributeEdit) => ({ ...edit, cells: edit.cells.filter(({ id }) => !names.includes(id)) });
  const edits = readDecision(project, "attributes of shoppers");
  if (edits.length > 0) saveDecision(project, "attributes of shoppers", edits.map(without));
  const undo = readDecision(project, "attribute undo").map((step) =>
    step.owner === "shoppers" ? { ...step, before: without(step.before) } : step,
  );
  if (undo.length > 0) saveDecision(project, "attribute undo", undo);
}
