import { localPrice, signOf } from "../walk/amount.ts";
import type { Screen } from "../walk/bundle.ts";
import { marketRate } from "./shopify.ts";
import type { WidgetState } from "./state.ts";

/** In the currency that the shopper has chosen, where the shop names one. */
export function livePrice({ bundle, numbers, preview }: WidgetState, price: number): string {
  const currency = !preview && globalThis.Shopify?.currency?.active;
  return currency
    ? price.toLocaleString(numbers, { style: "currency", currency, trailingZeroDisplay: "stripIfInteger" })
    : localPrice(price, bundle.currency, numbers);
}

/** A budget's answer, such as "Up to $1,200", with its amounts at the market's rate. */
export function inMarketCurrency(widget: WidgetState, { question }: Screen, label: string): string {
  const { extras, currency } = widget.bundle;
  if (!extras?.budgets?.some(([budget]) => budget === question)) return label;
  const sign = signOf(currency).replaceAll(/[$()*+.?[\\\]^{|}]/g, "\\$&");
  const amount = String.raw`(\d+(?:[.,'\s]\d{3})*)(?:[.,](\d\d?))?`;
  return label.replaceAll(
    new RegExp(sign ? String.raw`(?:${sign}\s?)?${amount}(?:\s?${sign})?` : amount, "g"),
    (_, whole: string, cents = "0") =>
      livePrice(widget, Math.round(Number(`${whole.replaceAll(/\D/g, "")}.${cents}`) * marketRate())),
  );
}

/** A sum or a difference of the prices on cards, which on Shopify are the live ones. */
export function cardPrice(widget: WidgetState, amount: number): string {
  const { bundle, numbers } = widget;
  const rounded = Math.round(100 * amount) / 100;
  return bundle.extras?.platform === "shopify"
    ? livePrice(widget, rounded)
    : localPrice(rounded, bundle.currency, numbers);
}
