/** What stands around a number: `$` before it, or ` kg` after it. */
export type Unit = { before: string; after: string };

export const NO_UNIT: Unit = { before: "", after: "" };

/** The sign alone, whichever side it stands on; empty where there is none. */
export function signOf({ before, after }: Unit): string {
  return (before + after).trim();
}

export function formatAmount(amount: number, unit: Unit, options?: Intl.NumberFormatOptions, language = "en"): string {
  return (amount < 0 ? "-" : "") + unit.before + Math.abs(amount).toLocaleString(language, options) + unit.after;
}

export function formatPrice(price: number, currency: Unit): string {
  // With no currency sign, only the decimals show that it is a price.
  const short = Number.isInteger(price) && (currency.before || currency.after);
  return formatAmount(price, currency, { minimumFractionDigits: short ? 0 : 2 });
}

/** As `formatPrice`, but with the digits, the marks and the place of the sign that a language has. */
export function localPrice(price: number, currency: Unit, language: string): string {
  if (/^en\b/i.test(language)) return formatPrice(price, currency);
  const sign = signOf(currency);
  // Any currency gives the pattern, and the shop's sign takes its place.
  return price
    .toLocaleString(language, {
      style: "currency",
      currency: "USD",
      currencyDisplay: "code",
      minimumFractionDigits: sign && Number.isInteger(price) ? 0 : 2,
    })
    .replace("USD", () => sign)
    .trim();
}
