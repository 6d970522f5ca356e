import { filledCells } from "../../core/catalog/attribute.ts";
import type { Project } from "../store/project.ts";
import { readFacts, saveFacts } from "../store/shop.ts";
import { columnFor, type Sheet } from "./sheet.ts";

/** A Shopify catalog names no currency, but its orders do. Takes theirs if they agree, and says whether it did. */
export function adoptCurrency(project: Project, sheet: Sheet): boolean {
  const facts = readFacts(project);
  const column = columnFor(sheet, "currency");
  const [currency, other] = new Set(column && filledCells(column).map(({ cell }) => cell.toUpperCase()));
  if (facts.currency.before || facts.currency.after || other || !/^[A-Z]{3}$/.test(currency ?? "")) return false;
  const parts = new Intl.NumberFormat("en", {
    style: "currency",
    currency,
    currencyDisplay: "narrowSymbol",
  }).formatToParts(1);
  const before = parts.filter(({ type }) => type === "currency" || type === "literal").map(({ value }) => value);
  saveFacts(project, { ...facts, currency: { before: before.join(""), after: "" } });
  return true;
}
