import { isDeepStrictEqual } from "node:util";
import { filledCells } from "../../core/shop/attribute.ts";
import { InputError } from "../../core/lib/inputError.ts";
import { signOf, type Unit } from "../../walk/amount.ts";
import type { Project } from "../store/project.ts";
import { readFacts, saveFacts } from "../store/shop.ts";
import { columnFor, type Sheet } from "./mapping/sheet.ts";

export function isCurrencyCode(code: string): boolean {
  return Intl.supportedValuesOf("currency").includes(code);
}

/** How prices are written in the currency of this ISO 4217 code. */
export function currencyUnit(code: string): Unit {
  const currency = code.toUpperCase();
  if (!isCurrencyCode(currency)) throw new InputError(`${code} is not a currency code, such as USD or EUR.`);
  const format = new Intl.NumberFormat("en", { style: "currency", currency, currencyDisplay: "narrowSymbol" });
  const parts = format.formatToParts(1).filter(({ type }) => type === "currency" || type === "literal");
  return { before: parts.map(({ value }) => value).join(""), after: "" };
}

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
