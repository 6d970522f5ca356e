import { isDeepStrictEqual } from "node:util";
import { filledCells } from "../../../core/shop/attribute.ts";
import { signOf, type Unit } from "../../../walk/amount.ts";
import type { Project } from "../../store/project.ts";
import { readFacts, saveFacts } from "../../store/shop.ts";
import { columnFor, type Sheet } from "../../sources/files/mapping/sheet.ts";
import { isCurrencyCode, currencyUnit } from "../../sources/currency.ts";

/** Says whether it changed. */
export function saveCurrency(project: Project, currency: Unit): boolean {
  const facts = readFacts(project);
  saveFacts(project, { ...facts, currency });
  return !isDeepStrictEqual(currency, facts.currency);
}

/** What a file says counts only while the shop has no currency, so that it never undoes her choice. */
export function fillCurrency(project: Project, currency: Unit): boolean {
  return signOf(readFacts(project).currency) === "" && saveCurrency(project, currency);
}

/** A Shopify catalog names no currency, but its orders do. Takes theirs if they agree, and says whether it did. */
export function adoptCurrency(project: Project, sheet: Sheet): boolean {
  const column = columnFor(sheet, "currency");
  const [code, other] = new Set(column && filledCells(column).map(({ cell }) => cell.toUpperCase()));
  return !other && isCurrencyCode(code) && fillCurrency(project, currencyUnit(code));
}
