import { counted } from "../../../core/lib/text.ts";
import type { FileLayout } from "./mapping/mapping.ts";
import { whyPrivate } from "./privacy.ts";
import type { Skipped } from "./reading/openRows.ts";
import type { Table } from "./table.ts";

/** How many products, shoppers, reviews or orders, and the names of the first few. */
export type NamedCount = { count: number; examples: string[] };

type Changes = Record<"added" | "changed" | "gone", NamedCount>;

/** A name that fits no product or, if it has candidates, more than one. */
export type Unmatched = { name: string; count: number; rows: number[]; candidates: { id: string; label: string }[] };

/** What only the merchandiser can settle: what a status means, or how a file disagrees with a stored order. */
export type ImportQuestion = { status: string } | { order: string; difference: string };

/** What became of one file. */
export type ImportOutcome = {
  /** How many products, shoppers, reviews or orders it gave. */
  kept: number;
  changes: Changes;
  /** Products that a catalog lacks, which stay on sale until it is said to be the whole catalog. */
  unlisted?: NamedCount;
  /** Whether it changed something that `changes` does not count, such as shoppers' answers. */
  changedMore?: boolean;
  notes: string[];
  unmatched: Unmatched[];
  /** Nothing is saved until these are answered. */
  questions?: ImportQuestion[];
};

export const EXAMPLES = 5;
const MAX_NAMED_COLUMNS = 12;

export function namedCount(names: string[]): NamedCount {
  return { count: names.length, examples: names.slice(0, EXAMPLES) };
}

export function unnamed(count: number): NamedCount {
  return { count, examples: [] };
}

export function changedAnything({ changes, changedMore }: ImportOutcome): boolean {
  return changedMore === true || Object.values(changes).some(({ count }) => count > 0);
}

export function rowsNote(
  { rowNumbers, layout }: Table & { layout?: FileLayout },
  rows: number[],
  reason: string,
): string[] {
  // What was read from a site has no rows to look up.
  if (layout?.live) return rows.length > 0 ? [`${counted(rows.length, "item")} ${reason}.`] : [];
  return numberedRowsNote(
    [...new Set(rows.map((row) => rowNumbers[row]))].toSorted((a, b) => a - b),
    reason,
  );
}

export function numberedRowsNote(rows: number[], reason: string): string[] {
  if (rows.length === 0) return [];
  const examples = rows.slice(0, EXAMPLES);
  const where = `${rows.length > 1 ? "rows" : "row"} ${examples.join(", ")}${rows.length > EXAMPLES ? " and more" : ""}`;
  return [`${counted(rows.length, "row")} ${reason} (${where}).`];
}

export function tabNotes({ tab, otherTabs }: FileLayout): string[] {
  return otherTabs
    ? [`Only the longest tab, ${tab}, was read. Choose another with --tab: ${otherTabs.join(", ")}.`]
    : [];
}

export function skippedNotes({ footers, unnamed: columns }: Skipped): string[] {
  const which = `${columns.length > 1 ? "columns" : "column"} ${columns.slice(0, MAX_NAMED_COLUMNS).join(", ")}`;
  return [
    ...numberedRowsNote(footers, "of totals skipped"),
    ...(columns.length > 0 ? [`${counted(columns.length, "column")} skipped for having no header (${which}).`] : []),
  ];
}

/** Names the columns that were not read, the private ones first. */
export function leftOutNotes(head: Table, { role, columns }: FileLayout): string[] {
  const left = head.columns.filter((_, place) => ["ignore", "author"].includes(columns[place].field));
  const reasons = Map.groupBy(left, (column) => whyPrivate(role, column));
  return [...reasons]
    .toSorted(([a], [b]) => Number(!a) - Number(!b))
    .map(([reason = "Asktree has no use for it", some]) => {
      const names = some.slice(0, MAX_NAMED_COLUMNS).map(({ name }) => name);
      const more = some.length > names.length ? ` and ${some.length - names.length} more` : "";
      return `Not stored, because ${reason}: ${names.join(", ")}${more}.`;
    });
}

export const ERASED = "skipped for a case or a shopper that you have deleted";
