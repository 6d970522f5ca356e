/** What stands around a number: `$` before it, or ` kg` after it. */
export type Unit = { before: string; after: string };

export const NO_UNIT: Unit = { before: "", after: "" };

export function formatAmount(amount: number, unit: Unit, options?: Intl.NumberFormatOptions): string {
  return (amount < 0 ? "-" : "") + unit.before + Math.abs(amount).toLocaleString("en", options) + unit.after;
}

export function formatPrice(price: number, currency: Unit): string {
  // With no currency sign, only the decimals show that it is a price.
  const short = Number.isInteger(price) && (currency.before || currency.after);
  return formatAmount(price, currency, { minimumFractionDigits: short ? 0 : 2 });
}
