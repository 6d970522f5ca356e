import { readNumber, readYesNo } from "../../../../core/shop/cells.ts";
import type { ProductStatus } from "../../../../core/shop/product.ts";
import { keyOf } from "../../../../core/lib/text.ts";
import { cellsFor, columnFor, columnsFor, type Sheet } from "../mapping/sheet.ts";
import { cellReader } from "../table.ts";

/** WooCommerce writes -1 for a draft, and Magento 2 for disabled. */
const STATUSES: [ProductStatus, RegExp][] = [
  ["active", /^(active?|aktiv|actif|publish(ed)?|live|enabled|visible|catalog(, search)?|search)$/],
  ["draft", /^(draft|pending|entwurf|brouillon|-1)$/],
  ["hidden", /^(hidden|private|unpublished|unlisted|inactive|inaktiv|disabled|not visible individually|2)$/],
  ["archived", /^(archived|archiviert|discontinued|deleted|trash)$/],
];

const OR_ATTRIBUTE = "Change the cell, or make the column an attribute";

/** Reads each row's status, from however many columns have a say in it. */
export function statusReader(sheet: Sheet): (row: number) => ProductStatus {
  const readers = columnsFor(sheet, "status").map((column) =>
    cellReader(sheet, column, readStatus, `active, draft, hidden, archived, yes or no. ${OR_ATTRIBUTE}`),
  );
  return (row) => {
    const stated = readers.map((read) => read(row));
    return (["archived", "draft", "hidden"] as const).find((status) => stated.includes(status)) ?? "active";
  };
}

/** A row is sold out only if its stock is tracked, has run out, and may not be oversold. */
export function stockReader(sheet: Sheet): (row: number) => boolean | null {
  const inStock = cellReader(sheet, columnFor(sheet, "stock"), readStock, `a number, yes or no. ${OR_ATTRIBUTE}`);
  const tracked = columnFor(sheet, "tracked") ? cellsFor(sheet, "tracked") : () => "yes";
  const backorder = cellsFor(sheet, "backorder");
  return (row) => {
    if (tracked(row) === "" || readYesNo(tracked(row)) === false) return null;
    return keyOf(backorder(row)) === "continue" || readYesNo(backorder(row)) ? true : inStock(row);
  };
}

export function readStatus(written: string): ProductStatus | undefined {
  const cell = written.replace(/\.0*$/, "");
  const published = readYesNo(cell);
  if (published !== undefined) return published ? "active" : "hidden";
  return STATUSES.find(([, words]) => words.test(keyOf(cell)))?.[0];
}

export function readStock(cell: string): boolean | undefined {
  const count = readNumber(cell.replace(/^> ?|\+$/, ""));
  if (count !== undefined) return count > 0;
  if (
    /^(in ?stock|low stock|limited availability|available( for order)?|(on ?)?back ?order|pre ?order|build to order|auf lager|en stock)$/.test(
      keyOf(cell),
    )
  )
    return true;
  return /^(out ?of ?stock|sold out|unavailable|ausverkauft|épuisé)$/.test(keyOf(cell)) ? false : readYesNo(cell);
}
