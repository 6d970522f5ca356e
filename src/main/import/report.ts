import type { Column } from "../../core/catalog/column.ts";
import { counted, keyOf } from "../../core/text.ts";
import type { Layout } from "./mapping.ts";
import { whyPrivate } from "./privacy.ts";
import type { Table } from "./table.ts";

/** What became of one file: how many rows were saved, and what she should know. */
export type Outcome = { rows: number; notes: string[] };

const EXAMPLES = 5;

export function columnsNote(columns: Column[], reason: string): string[] {
  return columns.length > 0 ? [`${reason}: ${columns.map(({ name }) => name).join(", ")}.`] : [];
}

export function rowsNote(table: Table, rows: number[], reason: string): string[] {
  if (rows.length === 0) return [];
  const examples = rows.slice(0, EXAMPLES).map((row) => table.rowNumbers[row]);
  const where = `${rows.length > 1 ? "rows" : "row"} ${examples.join(", ")}${rows.length > EXAMPLES ? " and more" : ""}`;
  return [`${counted(rows.length, "row")} ${reason} (${where}).`];
}

export function unusedNote(table: Table, used: string[]): string[] {
  const keys = new Set(used.map(keyOf));
  return columnsNote(
    table.columns.filter(({ name }) => !keys.has(keyOf(name))),
    "Not stored, because Asktree has no use for it",
  );
}

export function leftOutNotes(head: Table, { role, columns }: Layout): string[] {
  const left = head.columns.filter((_, place) => columns[place].field === "ignore");
  const reasons = Map.groupBy(left, (column) => whyPrivate(role, column) ?? "Asktree has no use for it");
  return [...reasons].flatMap(([reason, some]) => columnsNote(some, `Not stored, because ${reason}`));
}
