import { isUnknown, readNumber } from "../../../core/shop/cells.ts";
import { sum } from "../../../core/lib/numbers.ts";
import { counted } from "../../../core/lib/text.ts";
import type { Project } from "../../store/project.ts";
import { saleWriter, type StoredSale } from "../../store/sales.ts";
import { type ReportedVisit, visitWriter } from "../../store/visits.ts";
import { cellsFor, columnFor, type Sheet } from "../../sources/files/mapping/sheet.ts";
import { rowsNote } from "../../sources/files/report.ts";
import { firstFilled } from "../../sources/files/table.ts";
import { mayBeSameDay } from "./sameOrder.ts";
import { reportReader } from "./visitReports.ts";
import { refundReader } from "../../sources/files/mapping/withdrawn.ts";

type Line = { row: number; quantity: number; withdrawn: boolean };

/** An order as its file has it. */
export type ListedOrder = {
  id: string;
  date: string | null;
  total: number | null;
  refunded: number | null;
  lines: Line[];
};

/** Its row among the orders before and after this import. `isUndone`: another export has withdrawn it. */
type Stored = { shopper: number | null; before?: number; now?: number; isUndone?: boolean };

/** An order only ever moves on through these, so an older export cannot take it back. */
const STATES: StoredSale["state"][] = ["paid", "cancelled", "refunded"];

/** Keeps what each order was worth, what was paid back, and the visits that it carries. */
export function saleRecorder(project: Project, sheet: Sheet) {
  const [writer, saveVisit, reader] = [saleWriter(project), visitWriter(project), reportReader(project, false)];
  const [price, note, isRefund] = [cellsFor(sheet, "price"), cellsFor(sheet, "visit"), refundReader(sheet)];
  const currencies = columnFor(sheet, "currency");
  const uncoded: number[] = [];
  let [changed, carrying] = [false, 0];

  function valueOf(lines: Line[]): number | null {
    const value = sum(lines.map(({ row, quantity }) => Math.abs(quantity) * (readNumber(price(row)) ?? NaN)));
    return Number.isFinite(value) ? value : null;
  }

  /** Without a total, an order is worth its lines. A negative line is a return. */
  function amountsOf({ lines, total, refunded }: ListedOrder): Pick<StoredSale, "state" | "total" | "refunded"> {
    const isReturned = ({ row, quantity, withdrawn }: Line) => quantity < 0 || (withdrawn && isRefund(row));
    const sold = lines.filter(({ quantity }) => quantity > 0);
    if (sold.every(({ withdrawn }) => withdrawn)) {
      const isPaidBack = sold.length > 0 && (Boolean(refunded) || sold.some(isReturned));
      return { state: isPaidBack ? "refunded" : "cancelled", total: total ?? valueOf(sold), refunded: null };
    }
    return {
      state: "paid",
      total: total ?? valueOf(sold.filter((line) => !line.withdrawn || isReturned(line))),
      refunded: refunded === null ? valueOf(lines.filter(isReturned)) : Math.abs(refunded),
    };
  }

  function visitsOn(lines: Line[]): number[] {
    const reported = new Map<string, ReportedVisit>();
    for (const { row } of lines) if (note(row)) reader.read(note(row), sheet.rowNumbers[row], reported);
    if (reported.size > 0) carrying++;
    return Array.from(reported.values(), (visit) => {
      const saved = saveVisit(visit);
      changed ||= saved.changed;
      return saved.row;
    });
  }

  function record(order: ListedOrder, { shopper, before, now, isUndone }: Stored): void {
    const [listed, visits] = [amountsOf(order), visitsOn(order.lines)];
    const old =
      (before === undefined ? undefined : writer.ofOrder(before)) ??
      writer
        .loose(order.id)
        .find(({ date, state }) => mayBeSameDay(date, order.date) && (now === undefined || state === "paid"));
    if (!old && now !== undefined && listed.total === null && visits.length === 0) return;

    const known = [listed.state, old?.state, isUndone && "cancelled"];
    const state = STATES.findLast((each) => known.includes(each)) ?? "paid";
    const total = listed.total ?? old?.total ?? null;
    const rows = order.lines.map(({ row }) => row);
    const currency = firstFilled(currencies, rows);
    const code = /^[A-Z]{3}$/.exec(currency.toUpperCase())?.[0];
    if (!code && !isUnknown(currency)) uncoded.push(rows[0]);
    const sale = {
      number: order.id,
      order: now ?? null,
      shopper: shopper ?? old?.shopper ?? null,
      date: order.date ?? old?.date ?? null,
      state,
      total,
      refunded: state === "refunded" ? total : Math.max(listed.refunded ?? 0, old?.refunded ?? 0),
      currency: code ?? old?.currency ?? null,
    };
    changed = writer.save(sale, old, visits) || changed;
  }

  return {
    record,
    changed: () => changed,
    notes: () => [
      ...(carrying > 0 ? [`${counted(carrying, "order")} carried a visit to the finder.`] : []),
      ...rowsNote(sheet, uncoded, "counted in the shop's main currency, for having no currency code such as USD"),
      ...reader.notes(),
    ],
  };
}
