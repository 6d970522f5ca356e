import { allowedOffers } from "../walk/rules.ts";
import { interpolate } from "../walk/texts.ts";
import { element } from "./element.ts";
import { prepare } from "./extraKit.ts";
import { exportedPrice, showPrice } from "./priceView.ts";
import type { ProductTile } from "./productView.ts";
import { giveReasons } from "./reasonsView.ts";
import type { WidgetState } from "./state.ts";

/** What any card has beyond a name and a price: its stars, its was-price, and the answers that speak for it. */
export function giveFacts(widget: WidgetState, card: ProductTile): void {
  giveStars(widget, card);
  giveWasPrice(widget, card);
  giveReasons(widget, card);
}

function giveStars(widget: WidgetState, { index = -1, link }: ProductTile): void {
  const { bundle, numbers } = widget;
  const texts = prepare(widget);
  const [rating, count] = [bundle.extras?.ratings?.[index], bundle.extras?.ratingCounts?.[index]];
  if (!rating || !count) return;
  const number = rating.toLocaleString(numbers, { minimumFractionDigits: 1 });
  const stars = [0, 1, 2, 3, 4].map((before) => {
    const star = element("i", {});
    star.style.setProperty("--filled", `${Math.round(100 * (rating - before))}%`);
    return star;
  });
  link.after(
    element(
      "span",
      "rating",
      element("span", { className: "stars", role: "img", ariaLabel: interpolate(texts.rated, { number }) }, ...stars),
      element("span", { ariaHidden: "true" }, number),
      element("span", {}, `(${count.toLocaleString(numbers)})`),
    ),
  );
}

/** The export's was-price goes only with the export's price, and so never with one that the shop has just given. */
function giveWasPrice(widget: WidgetState, card: ProductTile): void {
  const { offers, extras } = widget.bundle;
  const { index, price, position, variant } = card;
  if (!extras?.wasPrices || variant || price === undefined) return;
  const was = (position?.offers ?? allowedOffers(widget.bundle, []))
    .filter((offer) => offers[offer].product === index && offers[offer].price === price)
    .map((offer) => extras.wasPrices?.[offer] ?? 0)
    .toSorted((a, b) => a - b)[0];
  if (was) showPrice(widget, card, exportedPrice(widget, price) ?? "", exportedPrice(widget, was));
}
