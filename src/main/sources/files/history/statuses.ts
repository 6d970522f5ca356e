import {
  type LineState,
  lineStateOf,
  type ReviewState,
  reviewStateOf,
  statusKey,
} from "../../../../core/ingest/status.ts";
import { keyOf } from "../../../../core/lib/text.ts";
import { isUnknown, readYesNo } from "../../../../core/shop/cells.ts";
import { columnsFor, type Sheet } from "../mapping/sheet.ts";

/** What the merchandiser has said of statuses, by their keys. */
export type StatusWords = Map<string, LineState>;

/** Where a row's columns differ, one that speaks against a sale holds. */
const LINE_PRECEDENCE: LineState[] = ["returned", "cancelled", "unpaid", "paid", "open"];
const REFUND = /refund|return|erstattet|rembours|reembols/;

const stateOf = (cell: string, words: StatusWords) => words.get(statusKey(cell)) ?? lineStateOf(cell);

/** `undefined` where the row says nothing. */
export function lineStateReader(sheet: Sheet, words: StatusWords): (row: number) => LineState | undefined {
  const flagged = (header: string) => (REFUND.test(keyOf(header)) ? "returned" : "cancelled");
  return stateReader(sheet, LINE_PRECEDENCE, (cell) => stateOf(cell, words) ?? "open", flagged);
}

export function reviewStateReader(sheet: Sheet): (row: number) => ReviewState | undefined {
  return stateReader<ReviewState>(sheet, ["withdrawn", "unapproved"], reviewStateOf, () => "withdrawn");
}

/** The statuses of orders that neither Asktree nor the merchandiser has explained. */
export function unknownStatuses(sheet: Sheet, words: StatusWords): string[] {
  const cells = columnsFor(sheet, "status").flatMap(({ values }) => values);
  return cells.filter((cell) => !isUnknown(cell) && !stateOf(cell, words));
}

function stateReader<State>(
  sheet: Sheet,
  precedence: State[],
  ofStatus: (cell: string) => State,
  ofFlag: (header: string) => State,
): (row: number) => State | undefined {
  const columns = [
    ...columnsFor(sheet, "status").map((column) => ({ column, says: ofStatus })),
    ...columnsFor(sheet, "cancelled").map((column) => ({
      column,
      says: (cell: string) => (readYesNo(cell) === false ? undefined : ofFlag(column.name)),
    })),
  ].map(({ column: { codes, values }, says }) => ({
    codes,
    states: values.map((cell) => (isUnknown(cell) ? undefined : says(cell))),
  }));
  if (columns.length === 0) return () => undefined;
  return (row) => precedence.find((state) => columns.some(({ codes, states }) => states[codes[row]] === state));
}
