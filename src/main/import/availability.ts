import { filledCells } from "../../core/catalog/attribute.ts";
import { readAmount, readYesNo } from "../../core/catalog/cells.ts";
import type { Column } from "../../core/catalog/column.ts";
import type { ProductStatus } from "../../core/catalog/product.ts";
import { keyOf } from "../../core/text.ts";
import { cellReader, findColumn, type Table } from "./table.ts";

const STATUSES: [ProductStatus, RegExp][] = [
  ["active", /^(active|publish(ed)?|live|enabled|visible)$/],
  ["draft", /^(draft|pending)$/],
  ["hidden", /^(hidden|private|unpublished|unlisted|inactive|disabled)$/],
  ["archived", /^(archived|discontinued|deleted|trash)$/],
];

/** Reads whether each product is on show and in stock, and names the columns that said so. */
export function availability(table: Table) {
  const used: Column[] = [];
  // A column of that name in which nothing is understood, such as a status of "new" or "used", is a plain attribute.
  const reader = <T>(names: string[], read: (cell: string) => T | undefined, expected: string) => {
    const column = findColumn(table, ...names);
    const understood = column && filledCells(column).some(({ cell }) => read(cell) !== undefined);
    if (understood) used.push(column);
    return cellReader(table, understood ? column : undefined, read, expected);
  };
  const status = reader(["status"], readStatus, "active, draft, hidden or archived");
  const published = reader(["published"], readYesNo, "yes or no");
  const inStock = reader(["stock", "in stock", "inventory", "availability"], readStock, "a number, yes or no");

  const statusOf = (row: number): ProductStatus => {
    const stated = status(row) ?? "active";
    return stated === "active" && published(row) === false ? "hidden" : stated;
  };
  return { statusOf, inStock, used };
}

function readStatus(cell: string): ProductStatus | undefined {
  return STATUSES.find(([, words]) => words.test(keyOf(cell)))?.[0];
}

function readStock(cell: string): boolean | undefined {
  const count = readAmount(cell)?.amount;
  if (count !== undefined) return count > 0;
  if (/^(in ?stock|low stock|available|(on ?)?back ?order|pre ?order)$/.test(keyOf(cell))) return true;
  return /^(out ?of ?stock|sold out|unavailable)$/.test(keyOf(cell)) ? false : readYesNo(cell);
}
