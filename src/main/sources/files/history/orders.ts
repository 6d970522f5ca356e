import type { OrderLine, OrderRecord } from "../../../../core/ingest/orderRecord.ts";
import { furthest } from "../../../../core/ingest/status.ts";
import { range } from "../../../../core/lib/numbers.ts";
import { keyOf } from "../../../../core/lib/text.ts";
import { isUnknown, readNumber } from "../../../../core/shop/cells.ts";
import { readDates } from "../mapping/dates.ts";
import { cellsFor, checkUnrounded, columnFor, columnsFor, type Sheet } from "../mapping/sheet.ts";
import { rowsNote } from "../report.ts";
import { cellReader, emptyCellError, firstFilled } from "../table.ts";
import { lineStateReader, type StatusWords } from "./statuses.ts";

/** The rows that a file has under one number, for one shopper and day. */
export type ListedOrder = Omit<OrderRecord, "lines"> & { lines: (Omit<OrderLine, "mention"> & { row: number })[] };

/** Under a bare "status", each row may speak only for itself. */
const OF_WHOLE_ORDER = /order|financial|payment|bestell|commande|pedido/;

/** Groups a file's rows by number. What is said of an order, such as its status, may be on its first row only. */
export function* ordersIn(sheet: Sheet, words: StatusWords): Generator<[number: string, parts: ListedOrder[]]> {
  checkUnrounded(sheet, "order_id");
  const [quantity, total, refunded] = (["quantity", "total", "refunded"] as const).map((field) =>
    cellReader(sheet, columnFor(sheet, field), readNumber, "a number"),
  );
  const [date, stateAt] = [readDates(sheet).dateOn, lineStateReader(sheet, words)];
  const [price, id, email] = (["price", "shopper_id", "email"] as const).map((field) => cellsFor(sheet, field));
  const currencies = columnFor(sheet, "currency");
  const isOfWhole = columnsFor(sheet, "status").some(({ name }) => OF_WHOLE_ORDER.test(keyOf(name)));

  function orderOn(rows: number[]): ListedOrder {
    const first = <T>(read: (row: number) => T | null) => rows.map(read).find((each) => each !== null) ?? null;
    const [amount, refund] = [first(total), first(refunded)];
    const stated = [...new Set(rows.flatMap((row) => stateAt(row) ?? []))];
    const isPaidBack = amount !== null && amount > 0 && Math.abs(refund ?? 0) >= amount;
    const inherited = furthest(stated);
    const lines = rows.map((row) => ({
      row,
      quantity: quantity(row) ?? 1,
      price: readNumber(price(row)) ?? null,
      state: isPaidBack ? "returned" : (stateAt(row) ?? (isBlank(row) ? inherited : "open")),
    }));
    const isUniform = lines.every((line) => line.state === lines[0].state && line.quantity >= 0);
    return {
      date: first(date),
      total: amount,
      refunded: refund === null ? null : Math.abs(refund),
      currency: codeIn(firstFilled(currencies, rows)),
      lines,
      state: (isPaidBack || isOfWhole) && isUniform && lines[0].state !== "open" ? lines[0].state : undefined,
    };
  }

  const marks = [...columnsFor(sheet, "status"), ...columnsFor(sheet, "cancelled")];
  const isBlank = (row: number) => marks.every(({ codes }) => codes[row] === 0);

  for (const [number, rows] of Map.groupBy(range(sheet.rowNumbers.length), cellsFor(sheet, "order_id"))) {
    if (number === "") throw emptyCellError(sheet, rows[0], columnFor(sheet, "order_id")?.name);
    // Another system may have used the number, and a return may come on a later day.
    const keys = [id, (row: number) => email(row).toLowerCase(), date].map((read) => filledDown(rows.map(read)));
    const parts = Map.groupBy(rows, (_, at) => keys.map((cells) => cells[at]).join("\n"));
    yield [number, Array.from(parts.values(), orderOn)];
  }
}

/** The cells that could not be read, but do not keep an order out. */
export function orderNotes(sheet: Sheet): string[] {
  const rowsWhere = (field: "price" | "currency", read: (cell: string) => unknown) => {
    const { values = [], codes = [] } = columnFor(sheet, field) ?? {};
    const isUnread = values.map((cell) => !isUnknown(cell) && (read(cell) ?? null) === null);
    return range(codes.length).filter((row) => isUnread[codes[row]]);
  };
  return [
    ...rowsNote(
      sheet,
      rowsWhere("price", readNumber),
      "with a price that is not a number, so its order may have no amount",
    ),
    ...rowsNote(
      sheet,
      rowsWhere("currency", codeIn),
      "counted in the shop's main currency, for having no currency code such as USD",
    ),
  ];
}

function codeIn(cell: string): string | null {
  return /^[a-z]{3}$/i.test(cell) ? cell.toUpperCase() : null;
}

function filledDown(cells: (string | null)[]): (string | null | undefined)[] {
  let last = cells.find(Boolean);
  return cells.map((cell) => (last = cell || last));
}
