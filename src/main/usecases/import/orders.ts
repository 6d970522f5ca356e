import { isJoined, type OrderLine, soldIn } from "../../../core/ingest/orderRecord.ts";
import { orderStateOf } from "../../../core/ingest/orderState.ts";
import { type ConflictChoice, reconcileOrder } from "../../../core/ingest/reconcileOrder.ts";
import { isSale, statusKey } from "../../../core/ingest/status.ts";
import { firstOfEach } from "../../../core/lib/firstOfEach.ts";
import type { Progress } from "../../../core/lib/progress.ts";
import { byText, counted } from "../../../core/lib/text.ts";
import { withItemRows } from "../../sources/files/history/items.ts";
import { type ListedOrder, orderNotes, ordersIn } from "../../sources/files/history/orders.ts";
import { unknownStatuses } from "../../sources/files/history/statuses.ts";
import { cellsFor, columnFor, type Sheet } from "../../sources/files/mapping/sheet.ts";
import { ERASED, namedCount, type ImportOutcome, type ImportQuestion, rowsNote } from "../../sources/files/report.ts";
import { readDecision } from "../../store/decisions.ts";
import { erasedTest, orderMarks, soleSpellings } from "../../store/erased.ts";
import { type OrderResult, orderWriter } from "../../store/orders.ts";
import type { Project } from "../../store/project.ts";
import { type ReportedVisit, visitWriter } from "../../store/visits.ts";
import { saveAnswers } from "./answers.ts";
import { adoptCurrency } from "./currency.ts";
import { productLookup } from "./mentions.ts";
import { shopperLookup } from "./shopperIds.ts";
import { reportReader } from "./visitReports.ts";

const REMARKS = {
  renumbered: "kept as a new order, although a different order has the same number",
  joined: "joined to an order that another file lists with other products, which all count",
  unpaid: "not counted, for an order that is not paid",
  withdrawn: "not counted, as cancelled or refunded",
  undone: "not counted, because another row or export shows it as unpaid, cancelled or returned",
  none: "not counted as a purchase, for a quantity of 0 or less",
  erased: ERASED,
};

export function importOrders(
  project: Project,
  given: Sheet,
  progress: Progress,
  choice?: ConflictChoice,
): ImportOutcome {
  const sheet = withItemRows(given);
  const words = new Map(readDecision(project, "status words"));
  const { mentionOn, matches, account } = productLookup(project, sheet);
  const { rowOf, rowOfId, isErased, hasLinked } = shopperLookup(project, sheet);
  const [writer, visits, erased] = [orderWriter(project), visitRecorder(project, sheet), erasedTest(project)];
  const numbers = new Set(columnFor(sheet, "order_id")?.values);
  const sole = erased && soleSpellings(numbers);
  const shoppers = new Int32Array(sheet.rowNumbers.length);
  const dates = new Map<number, string | null>();
  const hasAnswers = sheet.fields.includes("attribute");
  const remarks = new Map(Object.values(REMARKS).map((remark): [string, number[]] => [remark, []]));
  const results: Record<NonNullable<OrderResult>, string[]> = { added: [], changed: [], gone: [], same: [] };
  const questions: ImportQuestion[] = firstOfEach(unknownStatuses(sheet, words), statusKey).map((status) => ({
    status,
  }));
  let seen = 0;

  function isDeleted(number: string, { date, lines }: ListedOrder): boolean {
    if (!erased) return false;
    const { sought } = orderMarks(number, date, sole?.has(number));
    if (!sought.some(erased) && !lines.some(({ row }) => isErased(row))) return false;
    for (const { row } of lines) remarks.get(ERASED)?.push(row);
    return true;
  }

  for (const [number, all] of ordersIn(sheet, words)) {
    if (seen++ % 1024 === 0) progress(`Saving ${sheet.file}`, all[0].lines[0].row / shoppers.length);
    const parts = all.filter((part) => !isDeleted(number, part));
    const named = parts.map(
      ({ lines }) =>
        lines
          .values()
          .map(({ row }) => rowOf(row))
          .find(Boolean) ?? null,
    );
    /** By each order's row: whether it counted before this file, whether it does now, and whether it has changed. */
    const touched = new Map<number, { before: boolean; now: boolean; changed: boolean }>();

    for (const [at, { lines, ...facts }] of parts.entries()) {
      const mentioned = lines.map(({ row, ...line }) => ({
        mention: mentionOn(row, isSale(line.state) && line.quantity > 0).row,
        ...line,
      }));
      const record = { ...facts, lines: mentioned.toSorted(inOrder) };
      // What this file keeps apart, by spelling or by shopper, is never one order.
      const isAnothers = (shopper: number | null) =>
        shopper !== null && named[at] !== null && shopper !== named[at] && named.includes(shopper);
      const numbered = writer
        .numbered(number)
        .filter((stored) => stored.number === number || !numbers.has(stored.number));
      const { order, old, absorbed, conflict } = reconcileOrder(
        { number, shopper: named[at], record },
        numbered.filter(({ shopper }) => !isAnothers(shopper)),
        matches,
        choice,
      );
      if (old && isJoined(record, old.records, matches)) remarks.get(REMARKS.joined)?.push(lines[0].row);
      if (conflict) questions.push({ order: number, difference: conflict });
      // A guest's answers need a shopper to belong to.
      if (hasAnswers && soldIn(record).length > 0) order.shopper ??= rowOfId(`order:${number}`) ?? null;
      const state = orderStateOf(order.records, matches);
      const saved = writer.save(order, state, old, absorbed, visits.on(lines));

      const { before = Boolean(old?.order), changed = false } = touched.get(saved.row) ?? {};
      touched.set(saved.row, { before, now: state.quantities.size > 0, changed: changed || saved.result !== "same" });
      if (!old && numbered.some((other) => other.number === number))
        remarks.get(REMARKS.renumbered)?.push(lines[0].row);
      for (const [place, { row }] of lines.entries()) {
        const { product } = matches(mentioned[place].mention);
        const remark = remarkOn(mentioned[place], product === null || state.quantities.has(product));
        if (remark) remarks.get(remark)?.push(row);
        if (!hasAnswers || !order.shopper) continue;
        shoppers[row] = order.shopper;
        dates.set(row, facts.date);
      }
    }
    for (const { before, now, changed } of touched.values())
      if (before || now) results[before ? (now ? (changed ? "changed" : "same") : "gone") : "added"].push(number);
  }

  const { notes, unmatched } = account();
  const answered = saveAnswers(project, sheet, shoppers, (row) => dates.get(row) ?? null);
  return {
    kept: results.added.length + results.changed.length + results.same.length,
    changes: { added: namedCount(results.added), changed: namedCount(results.changed), gone: namedCount(results.gone) },
    changedMore: adoptCurrency(project, sheet) || answered || hasLinked() || writer.hasChanged() || visits.changed(),
    notes: [
      ...notes,
      ...visits.notes(),
      ...orderNotes(sheet),
      ...[...remarks].flatMap(([remark, rows]) => rowsNote(sheet, rows, remark)),
    ],
    unmatched,
    questions,
  };
}

/** So that the same lines in another order are the same record. */
function inOrder(a: OrderLine, b: OrderLine): number {
  return a.mention - b.mention || a.quantity - b.quantity || byText(a.state, b.state);
}

function remarkOn({ state, quantity }: OrderLine, isKept: boolean): string | undefined {
  if (!isSale(state)) return state === "unpaid" ? REMARKS.unpaid : REMARKS.withdrawn;
  if (quantity <= 0) return REMARKS.none;
  return isKept ? undefined : REMARKS.undone;
}

/** Saves the visits to the finder that orders carry in their notes. */
function visitRecorder(project: Project, sheet: Sheet) {
  const [save, reader, note] = [visitWriter(project), reportReader(project, false), cellsFor(sheet, "visit")];
  let [changed, carrying] = [false, 0];
  return {
    /** Gives their rows. */
    on(lines: ListedOrder["lines"]): number[] {
      const reported = new Map<string, ReportedVisit>();
      for (const { row } of lines) if (note(row)) reader.read(note(row), sheet.rowNumbers[row], reported);
      if (reported.size > 0) carrying++;
      const saved = Array.from(reported.values(), save);
      changed ||= saved.some((each) => each.changed);
      return saved.map(({ row }) => row);
    },
    changed: () => changed,
    notes: () => [
      ...(carrying > 0 ? [`${counted(carrying, "order")} carried a visit to the finder.`] : []),
      ...reader.notes(),
    ],
  };
}
