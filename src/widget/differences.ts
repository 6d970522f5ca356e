import { localPrice } from "../walk/amount.ts";
import { type EXTRA_TEXTS, interpolate } from "../walk/texts.ts";
import { livePrice } from "./market.ts";
import type { ProductTile } from "./productView.ts";
import type { WidgetState } from "./state.ts";

const LONGEST_VALUE = 24;

/** How an alternative differs from the top pick: in its price, and in the first row of the comparison that is plain. */
export function differences(
  widget: WidgetState,
  texts: typeof EXTRA_TEXTS,
  card: ProductTile,
  top: ProductTile,
): string[] {
  const { bundle, numbers, language } = widget;
  const gap = Math.round(100 * ((card.price ?? NaN) - (top.price ?? NaN))) / 100;
  const amount = Math.abs(gap);
  const number =
    bundle.extras?.platform === "shopify" ? livePrice(widget, amount) : localPrice(amount, bundle.currency, numbers);

  // The rows are not translated. A list, as of sizes, is no difference that a shopper can take in at a glance.
  const specs = language === bundle.languages?.[0] ? (bundle.extras?.specs ?? []) : [];
  const facts = specs.flatMap(({ name, values, codes }) => {
    const [own, other] = [card, top].map(({ index = -1 }) => values[codes[index]]);
    const isPlain = [own, other].every((value) => value && value.length <= LONGEST_VALUE && !value.includes(", "));
    const isShown = own === bundle.extras?.brands?.[card.index ?? -1];
    return isPlain && own !== other && !isShown ? `${name}${name.endsWith("?") ? "" : ":"} ${own}` : [];
  });
  return [...(gap ? [interpolate(gap < 0 ? texts.cheaper : texts.dearer, { number })] : []), ...facts.slice(0, 1)];
}
