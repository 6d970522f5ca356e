import { unitOf } from "../../../../core/shop/attribute.ts";
import { readNumber } from "../../../../core/shop/cells.ts";
import { InputError } from "../../../../core/lib/inputError.ts";
import { signOf, type Unit } from "../../../../walk/amount.ts";
import { columnFor, columnsFor, type Sheet } from "../mapping/sheet.ts";
import { cellReader } from "../table.ts";
import { currencyUnit, isCurrencyCode } from "../../currency.ts";

/** A sale that has dates may be over by the time a shopper looks, so only an open-ended one counts. */
export function priceReader(sheet: Sheet): (row: number) => number | null {
  const [regular, sale] = (["price", "sale_price"] as const).map((field) =>
    cellReader(sheet, columnFor(sheet, field), readPrice, "a price"),
  );
  const dates = columnsFor(sheet, "sale_dates");
  return (row) => (dates.some(({ codes }) => codes[row] > 0) ? null : sale(row)) || regular(row);
}

export function readPrice(cell: string): number | undefined {
  const amount = /^free$/i.test(cell) ? 0 : readNumber(cell);
  return amount !== undefined && amount >= 0 ? amount : undefined;
}

export function currencyOf(sheet: Sheet): Unit | undefined {
  const prices = columnFor(sheet, "price");
  const unit = prices && unitOf(prices);
  if (prices && !unit) throw new InputError(`${sheet.file} has prices in more than one currency. Use one.`);
  const written = unit ? signOf(unit) : "";
  if (written === "") return undefined;
  return isCurrencyCode(written) ? currencyUnit(written) : unit;
}
