import { NO_UNIT, type Unit } from "../../walk/amount.ts";
import { sum } from "../lib/numbers.ts";
import { byText, keyOf } from "../lib/text.ts";
import { isUnknown, readAmount, readList, readNumber, readYesNo } from "./cells.ts";
import { type Column, valueCounts } from "./column.ts";

export type AttributeType = "yes-no" | "number" | "category" | "list" | "text" | "empty";

/** Worked out from spec lines, from words that say who a product is for, from other words in titles, or from the library's types. */
export type Derivation = "spec" | "audience" | "words" | "group";

/** `isPublic` is the source's word on whether the shop's site shows the column, where the source can tell. */
export type SourceColumn = Column & { isPublic?: boolean };

export type Attribute = SourceColumn & {
  type: AttributeType;
  /** Its header in the imported files, if it was renamed. Ids are made from this. */
  column?: string;
  derived?: Derivation;
  /** Where values were merged: what each old value, by its key, is now. `mergedCell` reads a cell through it. */
  aliases?: Record<string, string>;
};

/** A category or list item under its commonest spelling. */
export type Level = { key: string; label: string; count: number };

const PROSE_LENGTH = 60;
/** A few stray words do not stop a column from holding numbers. */
export const MOSTLY = 0.95;

export function inferType(column: Column): AttributeType {
  const cells = filledCells(column);
  const rows = rowsIn(cells);
  if (rows === 0) return "empty";
  if (cells.every(isYesNo)) return "yes-no";
  if (rowsIn(amountsOf(column)) >= MOSTLY * rows && unitOf(column)) return "number";

  const items = (cell: string) => cell.split("|").length;
  if (sum(cells.map(({ cell, count }) => (count * cell.length) / items(cell))) >= PROSE_LENGTH * rows) return "text";
  if (cells.some(({ cell }) => cell.includes("|"))) return "list";
  return rows >= 30 && cells.length >= 0.9 * rows ? "text" : "category";
}

/** Whether the cells can be read as that type without losing most of them or misreading any. */
export function fitsType(column: Column, type: AttributeType): boolean {
  const cells = filledCells(column);
  if (type === "empty") return cells.length === 0;
  if (type === "yes-no") return cells.every(isYesNo);
  if (type !== "number") return true;
  return rowsIn(amountsOf(column)) >= rowsIn(cells) / 2 && unitOf(column) !== undefined;
}

/** The distinct numbers in a column, lowest first. */
export function amountsOf(column: Column): { amount: number; count: number }[] {
  const counts = new Map<number, number>();
  for (const { cell, count } of filledCells(column)) {
    const amount = readNumber(cell);
    if (amount !== undefined) counts.set(amount, (counts.get(amount) ?? 0) + count);
  }
  return [...counts].map(([amount, count]) => ({ amount, count })).toSorted((a, b) => a.amount - b.amount);
}

/** The unit that a column's numbers share; none if they mix units, since 500 g is not more than 2 kg. */
export function unitOf(column: Column): Unit | undefined {
  const units = new Map<string, Unit>();
  for (const value of column.values) {
    const unit = readAmount(value)?.unit;
    if (unit?.before || unit?.after) units.set(unit.before + "|" + unit.after, unit);
  }
  const spellings = [...units].toSorted(([a], [b]) => byText(a, b)).map(([, unit]) => unit);
  return new Set(spellings.map(({ before, after }) => keyOf(before + after))).size > 1
    ? undefined
    : (spellings[0] ?? NO_UNIT);
}

/** The categories or list items that a cell holds, as written. */
export function itemsIn(cell: string, type: AttributeType): string[] {
  if (type === "list") return readList(cell);
  if (isUnknown(cell)) return [];
  return [type === "yes-no" ? (readYesNo(cell) ? "Yes" : "No") : cell];
}

/** A cell as it reads after any merges. */
export function mergedCell(cell: string, { type, aliases }: Pick<Attribute, "type" | "aliases">): string {
  if (!aliases) return cell;
  const merged = (item: string) => (Object.hasOwn(aliases, keyOf(item)) ? aliases[keyOf(item)] : item);
  return type === "list"
    ? [...new Set(readList(cell).flatMap((item) => readList(merged(item))))].join("|")
    : merged(cell);
}

/** Commonest first. */
export function levelsOf(attribute: Attribute): Level[] {
  const spellings = new Map<string, number>();
  for (const { cell, count } of filledCells(attribute)) {
    for (const item of new Set(itemsIn(cell, attribute.type))) spellings.set(item, (spellings.get(item) ?? 0) + count);
  }
  const levels = new Map<string, Level>();
  for (const [label, count] of [...spellings].toSorted((a, b) => b[1] - a[1] || byText(a[0], b[0]))) {
    const key = keyOf(label);
    const level = levels.get(key);
    if (level) level.count += count;
    else levels.set(key, { key, label, count });
  }
  return [...levels.values()].toSorted((a, b) => b.count - a.count || byText(a.key, b.key));
}

export function filledCells(column: Column): { cell: string; count: number }[] {
  const counts = valueCounts(column);
  return column.values
    .map((cell, code) => ({ cell, count: counts[code] }))
    .filter(({ cell, count }) => count > 0 && !isUnknown(cell));
}

export function rowsIn(tallies: readonly { count: number }[]): number {
  return sum(tallies.map(({ count }) => count));
}

function isYesNo({ cell }: { cell: string }): boolean {
  return readYesNo(cell) !== undefined;
}
