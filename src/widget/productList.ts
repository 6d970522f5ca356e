import type { Bundle } from "../walk/bundle.ts";
import type { Companion } from "../walk/companions.ts";
import { cheapestOffers } from "../walk/fitting.ts";
import { FIRST_SHOWN } from "../walk/look.ts";
import { rankModels } from "../walk/colourways.ts";
import type { Position } from "../walk/walk.ts";
import { button, element } from "./element.ts";
import { loadExtra } from "./loadExtra.ts";
import { type ProductTile, productTile } from "./productView.ts";
import type { WidgetState } from "./state.ts";
import { withParts } from "./withParts.ts";

/** The best `top` of what is still in stock at a position. */
export function bestAt({ bundle, gone, words }: WidgetState, position: Position, top: number): Companion[] {
  const offers = position.offers.filter((offer) => !gone.has(offer));
  const inStock = { ...position, offers };
  const by = words?.rankBy(inStock) ?? { bundle, position: inStock };
  return onOffer(bundle, offers, rankModels(by.bundle, by.position, top));
}

/** Each product with the price and the picture of its cheapest variant among `offers`. */
export function onOffer(bundle: Bundle, offers: number[], products: number[]): Companion[] {
  const cheapest = cheapestOffers(bundle, offers, products);
  return products.map((index) => ({
    product: { ...bundle.products[index], image: cheapest.get(index)?.image ?? bundle.products[index].image },
    price: cheapest.get(index)?.price,
    index,
  }));
}

export type ListOptions = {
  /** Whose answers the products fit. */
  position?: Position;
  /** Called with each new card, and then with all those shown, whenever they change. */
  onCard?: (card: ProductTile) => void;
  onFill?: (cards: ProductTile[]) => void;
  /** Puts the cards on the page, if not all in the one list. */
  arrange?: (cards: ProductTile[]) => void;
};

/** Products a page at a time. Where the shop says that one is gone, the next takes its place. */
export function productList(
  widget: WidgetState,
  best: (top: number) => Companion[],
  { position, onCard, onFill, arrange }: ListOptions,
) {
  const list = element("ol", "products");
  const known = new Map<string, ProductTile>();
  let top = FIRST_SHOWN;

  const cardFor = (item: Companion) => {
    let card = known.get(item.product.id);
    if (!card) {
      known.set(item.product.id, (card = productTile(widget, item, position)));
      onCard?.(card);
      void askShop(widget, card, () => void refill(0));
    }
    return card;
  };
  const fill = () => {
    const found = best(top + 1);
    const cards = found.slice(0, top).map(cardFor);
    cards.forEach((card, place) => (card.place = place));
    for (const card of known.values()) if (!cards.includes(card)) card.view.remove();
    if (arrange) arrange(cards);
    else putIn(list, cards);
    more.hidden = found.length <= top;
    onFill?.(cards);
    return cards;
  };
  const refill = async (added: number) => {
    await withParts(widget, (parts) => parts.widen(widget, top + added));
    top += added;
    return fill();
  };
  const more = button(
    "quiet",
    async () => (await refill(FIRST_SHOWN))[top - FIRST_SHOWN]?.view.focus(),
    widget.texts.more,
  );
  return { list, more, fill, cards: fill() };
}

/** Cards that are in their places already are not touched, so they keep the focus. */
export function putIn(list: HTMLElement, cards: ProductTile[]): void {
  cards.forEach(({ view }, at) => list.children[at] === view || list.insertBefore(view, list.children[at]));
  list.classList.toggle("plain", !cards.some(({ product }) => product.image));
}

/** A page that is only looked at costs the shop no request, unless its prices must come from there. */
async function askShop(widget: WidgetState, card: ProductTile, refill: () => void): Promise<void> {
  const { turns, pending } = widget.position;
  if ((widget.bundle.extras?.variants || widget.relabel) && (turns[0] || !pending[0] || widget.relabel))
    await (await loadExtra("shop"))?.stock(widget, card, refill);
}
