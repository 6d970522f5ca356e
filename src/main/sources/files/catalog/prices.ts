import { filledCells, unitOf } from "../../../../core/shop/attribute.ts";
import { isUnknown, readNumber } from "../../../../core/shop/cells.ts";
import { cellOf, columnOf, respelled } from "../../../../core/shop/column.ts";
import { InputError } from "../../../../core/lib/inputError.ts";
import { range } from "../../../../core/lib/numbers.ts";
import { keyOf } from "../../../../core/lib/text.ts";
import { signOf, type Unit } from "../../../../walk/amount.ts";
import { readDates } from "../mapping/dates.ts";
import { cellsFor, columnFor, columnsFor, type Sheet } from "../mapping/sheet.ts";
import { rowsNote } from "../report.ts";
import { cellReader } from "../table.ts";
import { currencyUnit, isCurrencyCode } from "../../currency.ts";

const STARTS = /\b(starts?|from|begins?|ab|von|début|desde)\b/;
/** Google gives both ends in one cell. */
const INTERVAL = /^(\d{4}-\d\d-\d\d)[^/]*\/\s*(\d{4}-\d\d-\d\d).*$/;

type Prices = { prices: (number | null)[]; wasPrices: (number | undefined)[]; notes: string[] };

/** Each row's price on `today`, which is written YYYY-MM-DD, and the higher one that it was reduced from. */
export function pricesIn(sheet: Sheet, today: string): Prices {
  const [regular, sale] = (["price", "sale_price"] as const).map((field) =>
    cellReader(
      sheet,
      columnFor(sheet, field),
      (cell) => readPrice(cell) ?? (isWord(cell) ? null : undefined),
      "a price",
    ),
  );
  const rows = range(sheet.rowNumbers.length);
  const dated = rows.filter((row) => sale(row) && columnsFor(sheet, "sale_dates").some(({ codes }) => codes[row] > 0));
  const period = dated.length > 0 ? periodReader(sheet) : undefined;
  const { running = [], other = [] } = Object.groupBy(dated, (row) =>
    period && period.start(row) <= today && today <= (period.end(row) || today) ? "running" : "other",
  );
  const unreduced = new Set(other);
  const ending = running.filter((row) => period?.end(row));
  const [firstEnd] = ending.map((row) => period?.end(row) ?? "").toSorted();
  const [written, reduced] = [cellsFor(sheet, "price"), cellsFor(sheet, "sale_price")];
  const prices = rows.map((row) => (unreduced.has(row) ? null : sale(row)) || regular(row));
  const earlier = cellsFor(sheet, "was_price");
  return {
    prices,
    wasPrices: prices.map((price, row) =>
      [readPrice(earlier(row)), regular(row) ?? undefined].find((was = 0) => price && was > price),
    ),
    notes: [
      ...rowsNote(
        sheet,
        rows.filter((row) => regular(row) === null && !isUnknown(written(row))),
        "kept without a price, for having words in its place",
      ),
      ...rowsNote(
        sheet,
        rows.filter((row) => sale(row) === null && !isUnknown(reduced(row))),
        "at the regular price, for having words as a sale price",
      ),
      ...rowsNote(sheet, ending, `at a sale price that ends, the first on ${firstEnd}: import and export again then`),
      ...rowsNote(sheet, period ? [] : dated, "at the regular price, since the sale's dates are not year-month-day"),
    ],
  };
}

export function readPrice(cell: string): number | undefined {
  const amount = /^free$/i.test(cell) ? 0 : readNumber(cell);
  return amount !== undefined && amount >= 0 ? amount : undefined;
}

/** Such as "POA" or "auf Anfrage". */
function isWord(cell: string): boolean {
  return !/\p{N}/u.test(cell);
}

/** A sale's first and last day, either of which may be empty. There is none if the dates leave any doubt. */
function periodReader(sheet: Sheet): Record<"start" | "end", (row: number) => string> | undefined {
  const columns = columnsFor(sheet, "sale_dates");
  const written = [
    ...new Set(columns.flatMap(({ values }) => values.flatMap((cell) => INTERVAL.exec(cell)?.slice(1) ?? cell))),
  ];
  try {
    // As one column, since a start of 23/12 shows how to read an end of 12/04.
    const { dateOn } = readDates({
      ...sheet,
      rowNumbers: range(written.length),
      columns: [columnOf("", written)],
      fields: ["date"],
    });
    const dates = new Map(written.map((cell, at) => [cell, dateOn(at) ?? ""]));
    const daysOf = (side: "start" | "end") => {
      const days = columns.map((column) => {
        const isThisSide = STARTS.test(keyOf(column.name)) === (side === "start");
        return respelled(
          column,
          (cell) => dates.get(INTERVAL.exec(cell)?.[side === "start" ? 1 : 2] ?? (isThisSide ? cell : "")) ?? "",
        );
      });
      return (row: number) => days.map((column) => cellOf(column, row)).find(Boolean) ?? "";
    };
    return { start: daysOf("start"), end: daysOf("end") };
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export function currencyOf(sheet: Sheet): Unit | undefined {
  const [prices, named] = [columnFor(sheet, "price"), columnFor(sheet, "currency")];
  const unit = prices && unitOf(prices);
  const [code, other] = new Set(named && filledCells(named).map(({ cell }) => cell.toUpperCase()));
  if ((prices && !unit) || other) throw new InputError(`${sheet.file} has prices in more than one currency. Use one.`);
  if (isCurrencyCode(code)) return currencyUnit(code);
  const written = unit ? signOf(unit) : "";
  if (written === "") return undefined;
  return isCurrencyCode(written) ? currencyUnit(written) : unit;
}
