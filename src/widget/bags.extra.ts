import { type Companion, goesWellWith, moreLikeThis } from "../walk/companions.ts";
import { homesOf } from "../walk/parts.ts";
import { allowedOffers } from "../walk/rules.ts";
import { interpolate } from "../walk/texts.ts";
import { element } from "./element.ts";
import { openPanel, prepare } from "./extraKit.ts";
import { productList } from "./productList.ts";
import type { ProductTile } from "./productView.ts";
import { giveFacts } from "./cardFacts.ts";
import type { WidgetState } from "./state.ts";
import { withParts } from "./withParts.ts";

/** Fills `place` with what shoppers put in one bag with this product. */
export async function show(
  widget: WidgetState,
  place: HTMLElement,
  { product, index = 0 }: ProductTile,
): Promise<void> {
  // It may be emptied, for another top pick, while the companions are on their way.
  const slot = element("div", {});
  place.replaceChildren(slot);
  await loadCompanions(widget, widget.bundle.companions?.bags[index]);
  const title = element("h3", {}, interpolate(prepare(widget).goesWith, { name: product.name }));
  const { list, more } = productList(widget, inStock(widget, goesWellWith(widget.bundle, index, widget.position)), {
    onCard: (card) => giveFacts(widget, card),
    onFill: (cards) => (title.hidden = cards.length === 0),
  });

  slot.replaceWith(title, list, element("div", "row", more));
}

/** The nearest products among those that fit the answers, or, if it is the only one, among all that the rules allow. */
export async function open(widget: WidgetState, card: ProductTile): Promise<void> {
  const { bundle, position, gone } = widget;
  const { product, index = 0 } = card;
  await loadCompanions(widget, bundle.companions?.alike[index]);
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
      onCard: (each) => giveFacts(widget, each),
    },
  );
  const bag = element("div", {});
  await show(widget, bag, card);
  openPanel(
    widget,
    interpolate(prepare(widget).similarTo, { name: product.name }),
    cards.length === 0 && element("p", "notice", prepare(widget).nothing),
    list,
    element("div", "row", more),
    bag,
  );
}

/** In a large finder, they may be in another branch. */
function loadCompanions(widget: WidgetState, products?: number[]): Promise<void> {
  return withParts(widget, (parts) => parts.load(widget.bundle, homesOf(widget.bundle, products)));
}

function inStock({ missing }: WidgetState, items: Companion[]): (top: number) => Companion[] {
  return (top) => items.filter(({ product }) => !missing.has(product.id)).slice(0, top);
}
