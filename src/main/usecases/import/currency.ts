import { isDeepStrictEqual } from "node:util";
import { filledCells } from "../../../core/shop/attribute.ts";
import { signOf, type Unit, formatPrice } from "../../../walk/amount.ts";
import { type Project, changeProject, readProject } from "../../store/project.ts";
import { readFacts, saveFacts } from "../../store/shop.ts";
import { columnFor, type Sheet } from "../../sources/files/mapping/sheet.ts";
import { isCurrencyCode, currencyUnit } from "../../sources/currency.ts";
import { priceOf } from "../../../core/shop/product.ts";
import { noteDataChanged } from "../../store/decisions.ts";
import { readProducts } from "../../store/products.ts";

/** Says whether it changed. */
export function saveCurrency(project: Project, currency: Unit): boolean {
  const facts = readFacts(project);
  saveFacts(project, { ...facts, currency });
  return !isDeepStrictEqual(currency, facts.currency);
}

/** What a file says counts only while the shop has no currency, so that it never undoes the merchandiser's choice. */
export function fillCurrency(project: Project, currency: Unit): boolean {
  return signOf(readFacts(project).currency) === "" && saveCurrency(project, currency);
}

/** A Shopify catalog names no currency, but its orders do. Takes theirs if they agree, and says whether it did. */
export function adoptCurrency(project: Project, sheet: Sheet): boolean {
  const column = columnFor(sheet, "currency");
  const [code, other] = new Set(column && filledCells(column).map(({ cell }) => cell.toUpperCase()));
  return !other && isCurrencyCode(code) && fillCurrency(project, currencyUnit(code));
}

/** One of the shop's prices as shoppers will see it, if it has any. */
export function describeCurrency(path: string): { example: string; known: boolean } | null {
  return readProject(path, (project) => {
    const { currency } = readFacts(project);
    const price = readProducts(project)
      .values()
      .map(priceOf)
      .find((each) => each !== undefined);
    return price === undefined ? null : { example: formatPrice(price, currency), known: signOf(currency) !== "" };
  });
}

export function chooseCurrency(path: string, code: string): void {
  changeProject(path, (project) => {
    if (saveCurrency(project, currencyUnit(code))) noteDataChanged(project);
  });
}
