import { columnOf } from "../../core/shop/column.ts";
import { VISITOR_LENGTH } from "../../walk/visitReport.ts";
import { readImported, saveAttributes } from "./attributes.ts";
import { erasedTest, type ErasedKey, markErased, orderMarks, reviewMark } from "./erased.ts";
import type { Project } from "./project.ts";
import type { Review } from "./reviews.ts";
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

/** Takes out everything about one person, with all that the person's browsers and their other orders lead to. */
export function erasePerson(project: Project, whom: Person): void {
  const column = <T>(sql: string, ...values: unknown[]) =>
    project
      .prepare<unknown[], T>(sql)
      .pluck()
      .all(...values);
  const visitors = () => new Set(column<string>(`SELECT ${VISITOR} FROM visits`));
  if ("visitor" in whom) {
    const orders = column<number>(
      `SELECT DISTINCT "order" FROM sales JOIN sale_visits ON sale = sales.row JOIN visits ON visits.row = visit
       WHERE "order" IS NOT NULL AND ${VISITOR} = ?`,
      whom.visitor,
    );
    for (const order of orders) erasePerson(project, buyerOf(project, order));
    forgetVisitor(project, whom.visitor);
    markErased(project, [["visitor", whom.visitor]]);
    return;
  }

  const shopper = "shopper" in whom ? whom.shopper : null;
  const orders = "order" in whom ? [whom.order] : column<number>("SELECT row FROM orders WHERE shopper = ?", shopper);
  const before = visitors();
  forgetVisits(project, { shopper, orders });
  const left = visitors();
  markErased(
    project,
    [...before].filter((visitor) => !left.has(visitor)).map((visitor) => ["visitor", visitor]),
  );
  for (const order of orders) dropOrder(project, order);
  if (shopper !== null) dropShopper(project, shopper);
}

export function buyerOf(project: Project, order: number): Person {
  const shopper = ownerOf(project, "order", order);
  return shopper === null ? { order } : { shopper };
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
    names.map((name): ErasedKey => ["shopper", name]),
  );
  // Saving drops any cell that only this shopper had.
  const blanks = readImported(project, "shoppers").map(({ name }) => columnOf(name, [""]));
  saveAttributes(project, "shoppers", blanks, Int32Array.of(shopper));
  const edits = readDecision(project, "attributes of shoppers");
  const without = edits.map((edit) => ({ ...edit, cells: edit.cells.filter(({ id }) => !names.includes(id)) }));
  if (edits.length > 0) saveDecision(project, "attributes of shoppers", without);
}
