import { readNumber } from "../../../core/shop/cells.ts";
import { range } from "../../../core/lib/numbers.ts";
import type { Progress } from "../../../core/lib/progress.ts";
import { erasedTest, orderMarks } from "../../store/erased.ts";
import { orderWriter } from "../../store/orders.ts";
import type { Project } from "../../store/project.ts";
import { saveAnswers } from "./answers.ts";
import { adoptCurrency } from "./currency.ts";
import { dateReader } from "../../sources/files/mapping/dates.ts";
import { ERASED, type Outcome, rowsNote, namedCount } from "../../sources/files/report.ts";
import { cellsFor, checkUnrounded, columnFor, type Sheet } from "../../sources/files/mapping/sheet.ts";
import { productLookup } from "./mentions.ts";
import { type ListedOrder, saleRecorder } from "./sales.ts";
import { freeId, mayBeSameDay, sameOrder } from "./sameOrder.ts";
import { cellReader, emptyCellError } from "../../sources/files/table.ts";
import { shopperLookup } from "./shopperIds.ts";
import { withdrawnReader } from "../../sources/files/mapping/withdrawn.ts";

/** Groups a file's rows into orders. What is said of an order, such as its status, may be on its first row only. */
export function* ordersIn(sheet: Sheet): Generator<ListedOrder> {
  checkUnrounded(sheet, "order_id");
  const [quantity, total, refunded] = (["quantity", "total", "refunded"] as const).map((field) =>
    cellReader(sheet, columnFor(sheet, field), readNumber, "a number"),
  );
  const [date, isWithdrawn] = [dateReader(sheet), withdrawnReader(sheet)];
  const isPaidBack = (row: number) => (Math.abs(refunded(row) ?? 0) || -Infinity) >= (total(row) ?? Infinity);

  for (const [id, rows] of Map.groupBy(range(sheet.rowNumbers.length), cellsFor(sheet, "order_id"))) {
    if (id === "") throw emptyCellError(sheet, rows[0], columnFor(sheet, "order_id")?.name);
    const [paidBack, withdrawn] = [rows.some(isPaidBack), rows.some(isWithdrawn)];
    yield {
      id,
      date: rows.flatMap((row) => date(row) ?? []).toSorted()[0] ?? null,
      total: rows.flatMap((row) => total(row) ?? [])[0] ?? null,
      refunded: rows.flatMap((row) => refunded(row) ?? [])[0] ?? null,
      lines: rows.map((row) => ({
        row,
        quantity: quantity(row) ?? 1,
        withdrawn: paidBack || (isWithdrawn(row) ?? withdrawn),
      })),
    };
  }
}

export function importOrders(project: Project, sheet: Sheet, progress: Progress): Outcome {
  const { productOf, account } = productLookup(project, sheet);
  const { rowOf, rowOfId, isErased, hasLinked } = shopperLookup(project, sheet);
  const writer = orderWriter(project);
  const sales = saleRecorder(project, sheet);
  const shoppers = new Int32Array(sheet.rowNumbers.length);
  const dates = new Map<number, string | null>();
  const hasAnswers = sheet.fields.includes("attribute");
  const skipped: Record<"withdrawn" | "undone" | "none", number[]> = { withdrawn: [], undone: [], none: [] };
  const results: Record<"added" | "changed" | "gone" | "same", string[]> = {
    added: [],
    changed: [],
    gone: [],
    same: [],
  };
  const [renumbered, deleted]: number[][] = [[], []];
  const erased = erasedTest(project);
  let [seen, newlyUndone] = [0, false];

  for (const order of ordersIn(sheet)) {
    const { id, date, lines } = order;
    if (seen++ % 1024 === 0) progress(`Saving ${sheet.file}`, lines[0].row / shoppers.length);
    if (erased && (orderMarks(id, date).sought.some(erased) || lines.some(({ row }) => isErased(row)))) {
      for (const { row } of lines) deleted.push(row);
      continue;
    }
    const isUndone = writer.undoneDates(id).some((other) => mayBeSameDay(date, other));
    const quantities = new Map<number, number>();
    let whole = true;
    for (const { row, quantity, withdrawn } of lines) {
      if (withdrawn || isUndone) skipped[withdrawn ? "withdrawn" : "undone"].push(row);
      else {
        const product = productOf(row);
        if (product) quantities.set(product.row, (quantities.get(product.row) ?? 0) + quantity);
        else whole = false;
        if (product && quantity <= 0) skipped.none.push(row);
      }
    }
    if (isUndone) {
      sales.record(order, { shopper: null, isUndone });
      continue;
    }

    const bought = [...quantities.values()].some((quantity) => quantity > 0);
    const named = lines
      .values()
      .map(({ row }) => rowOf(row, bought))
      .find(Boolean);
    // A guest's answers need a shopper to belong to.
    const shopper = named ?? (bought && hasAnswers ? rowOfId(`order:${id}`) : undefined) ?? null;
    const numbered = writer.numbered(id);
    const products = new Set(lines.flatMap(({ row }) => productOf(row, false)?.row ?? []));
    const old = sameOrder({ shopper, date, products }, numbered);
    if (lines.every(({ withdrawn }) => withdrawn)) {
      for (const day of new Set([date, old?.date ?? date])) writer.markUndone(id, day);
      newlyUndone = true;
    }
    const { result, row: now } = writer.save({ id: freeId(id, numbered), shopper, date, quantities, whole }, old);
    sales.record(order, { shopper, before: old?.row, now });
    if (result === "added" && numbered.length > 0) renumbered.push(lines[0].row);
    if (result) results[result].push(id);
    for (const { row } of hasAnswers && shopper ? lines : []) {
      shoppers[row] = shopper ?? 0;
      dates.set(row, date);
    }
  }

  const { notes, unmatched } = account();
  const answered = saveAnswers(project, sheet, shoppers, (row) => dates.get(row) ?? null);
  return {
    kept: results.added.length + results.changed.length + results.same.length,
    changes: {
      added: namedCount(results.added),
      changed: namedCount(results.changed),
      gone: namedCount(results.gone),
    },
    changedMore: adoptCurrency(project, sheet) || answered || newlyUndone || hasLinked() || sales.changed(),
    notes: [
      ...notes,
      ...sales.notes(),
      ...rowsNote(sheet, renumbered, "kept as a new order, although a different order has the same number"),
      ...rowsNote(sheet, skipped.withdrawn, "skipped as cancelled or refunded"),
      ...rowsNote(sheet, skipped.undone, "skipped because another export shows the order as cancelled or refunded"),
      ...rowsNote(sheet, deleted, ERASED),
      ...rowsNote(sheet, skipped.none, "not counted as a purchase, for a quantity of 0 or less"),
    ],
    unmatched,
  };
}
