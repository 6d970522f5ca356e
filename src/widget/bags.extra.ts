import { type Companion, goesWellWith, moreLikeThis } from "../walk/companions.ts";
import { allowedOffers } from "../walk/rules.ts";
import { interpolate } from "../walk/texts.ts";
import { element } from "./element.ts";
import { openPanel, prepare } from "./extraKit.ts";
import { productList } from "./productList.ts";
import type { ProductTile } from "./productView.ts";
import { giveReasons } from "./reasonsView.ts";
import type { WidgetState } from "./state.ts";

/** Fills `place` with what shoppers put in one bag with this product. */
export function show(widget: WidgetState, place: HTMLElement, { product, index = 0 }: ProductTile): void {
  const title = element("h3", {}, interpolate(prepare(widget).goesWith, { name: product.name }));
  const { list, more } = productList(widget, inStock(widget, goesWellWith(widget.bundle, index, widget.position)), {
    onFill: (cards) => (title.hidden = cards.length === 0),
  });

  place.replaceChildren(title, list, element("div", "row", more));
}

/** The nearest products among those that fit the answers, or, if it is the only one, among all that the rules allow. */
export function open(widget: WidgetState, card: ProductTile): void {
  const { bundle, position, gone } = widget;
  const { product, index = 0 } = card;
  const nearest = (offers: number[]) =>
    moreLikeThis(
      bundle,
      index,
      offers.filter((offer) => !gone.has(offer)),
    );
  const fitting = nearest(position.offers);
  const { list, more, cards } = productList(
    widget,
    inStock(widget, fitting[0] ? fitting : nearest(allowedOffers(bundle, position.rules))),
    {
      position: fitting[0] && position,
      onCard: (each) => giveReasons(widget, each),
    },
  );
  const bag = element("div", {});
  show(widget, bag, card);
  openPanel(
    widget,
    interpolate(prepare(widget).similarTo, { name: product.name }),
    cards.length === 0 && element("p", "notice", prepare(widget).nothing),
    list,
    element("div", "row", more),
    bag,
  );
}

function inStock({ missing }: WidgetState, items: Companion[]): (top: number) => Companion[] {
  return (top) => items.filter(({ product }) => !missing.has(product.id)).slice(0, top);
}
