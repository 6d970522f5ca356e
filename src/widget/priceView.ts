import { localPrice } from "../walk/amount.ts";
import { element } from "./element.ts";
import { prepare } from "./extraKit.ts";
import type { ProductTile } from "./productView.ts";
import type { WidgetState } from "./state.ts";

/** Screen readers do not say that a text is struck out, so a word does. */
export function showPrice(widget: WidgetState, { priceView }: ProductTile, price: string, was?: string): void {
  priceView.replaceChildren(price);
  if (was) priceView.append(" ", element("s", "was", element("span", "unseen", `${prepare(widget).was} `), was));
}

/** An amount of the export as shoppers read it, if there is one. */
export function exportedPrice({ bundle, numbers }: WidgetState, amount?: number): string | undefined {
  return amount === undefined ? undefined : localPrice(amount, bundle.currency, numbers);
}
