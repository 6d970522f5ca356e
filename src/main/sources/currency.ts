import { InputError } from "../../core/lib/inputError.ts";
import type { Unit } from "../../walk/amount.ts";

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
