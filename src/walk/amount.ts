/** What stands around a number: `$` before it, or ` kg` after it. */
export type Unit = { before: string; after: string };

export const NO_UNIT: Unit = { before: "", after: "" };

export function formatAmount(amount: number, unit: Unit, options?: Intl.NumberFormatOptions): string {
  return (amount < 0 ? "-" : "") + unit.before + Math.abs(amount).toLocaleString("en", options) + unit.after;
}

export function formatPrice(price: number, currency: Unit): string {
  return formatAmount(price, currency, { minimumFractionDigits: Number.isInteger(price) ? 0 : 2 });
}
