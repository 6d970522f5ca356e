import { isUnknown, readYesNo } from "../../../../core/shop/cells.ts";
import { cellOf } from "../../../../core/shop/column.ts";
import { keyOf } from "../../../../core/lib/text.ts";
import { columnsFor, type Sheet } from "./sheet.ts";

/** A partly refunded order is not among these: its export does not say which line came back. */
const WITHDRAWN =
  /^(wc )?(refunded|fully refunded|returned|void(ed)?|cancell?ed( .*)?|(checkout )?draft|pending payment|failed|expired|fraud|trash|spam|rejected|deleted|storniert|(rück)?erstattet|annulée?|remboursée?|cancelado|reembolsado)$/;

const REFUND = /refund|return|erstattet|rembours|reembols/;

/** Of a row that is withdrawn: reads whether its money was paid back, as opposed to never paid. */
export function refundReader(sheet: Sheet): (row: number) => boolean {
  const statuses = columnsFor(sheet, "status");
  const flags = columnsFor(sheet, "cancelled").filter(({ name }) => REFUND.test(keyOf(name)));
  return (row) =>
    statuses.some((column) => REFUND.test(keyOf(cellOf(column, row)))) ||
    flags.some((column) => isSet(cellOf(column, row)));
}

function isSet(cell: string): boolean {
  return !isUnknown(cell) && readYesNo(cell) !== false;
}

/** Reads whether a row says that it was cancelled, refunded or spam; `undefined` where it says nothing either way. */
export function withdrawnReader(sheet: Sheet): (row: number) => boolean | undefined {
  const readers = [
    ...columnsFor(sheet, "status").map((column) => ({ column, says: (cell: string) => WITHDRAWN.test(keyOf(cell)) })),
    ...columnsFor(sheet, "cancelled").map((column) => ({ column, says: isSet })),
  ].map(({ column, says }) => ({ codes: column.codes, byValue: column.values.map(says) }));
  return (row) => {
    if (readers.some(({ codes, byValue }) => byValue[codes[row]])) return true;
    return readers.some(({ codes }) => codes[row] > 0) ? false : undefined;
  };
}
