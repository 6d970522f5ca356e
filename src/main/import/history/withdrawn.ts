import { isUnknown, readYesNo } from "../../../core/catalog/cells.ts";
import { keyOf } from "../../../core/text.ts";
import { columnsFor, type Sheet } from "../mapping/sheet.ts";

/** A partly refunded order is not among these: its export does not say which line came back. */
const WITHDRAWN =
  /^(wc )?(refunded|fully refunded|returned|void(ed)?|cancell?ed( .*)?|(checkout )?draft|pending payment|failed|expired|fraud|trash|spam|rejected|deleted|storniert|(rück)?erstattet|annulée?|remboursée?|cancelado|reembolsado)$/;

/** Reads whether a row says that it was cancelled, refunded or spam; `undefined` where it says nothing either way. */
export function withdrawnReader(sheet: Sheet): (row: number) => boolean | undefined {
  const readers = [
    ...columnsFor(sheet, "status").map((column) => ({ column, says: (cell: string) => WITHDRAWN.test(keyOf(cell)) })),
    ...columnsFor(sheet, "cancelled").map((column) => ({
      column,
      says: (cell: string) => !isUnknown(cell) && readYesNo(cell) !== false,
    })),
  ].map(({ column, says }) => ({ codes: column.codes, byValue: column.values.map(says) }));
  return (row) => {
    if (readers.some(({ codes, byValue }) => byValue[codes[row]])) return true;
    return readers.some(({ codes }) => codes[row] > 0) ? false : undefined;
  };
}
