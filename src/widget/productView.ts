import { atShop, isImageAddress, isPageAddress } from "../walk/addresses.ts";
import { localPrice } from "../walk/amount.ts";
import type { Companion } from "../walk/companions.ts";
import { type Reason, reasonsFor } from "../walk/reasons.ts";
import { interpolate } from "../walk/texts.ts";
import type { Position } from "../walk/walk.ts";
import { element, isolated } from "./element.ts";
import type { EventProduct } from "./events.ts";
import { inBrief, answeredIn } from "./answered.ts";
import { shopifyRoot, sizedCopies } from "./shopify.ts";
import type { WidgetState } from "./state.ts";

const MOST_REASONS = 3;

/** A product on screen. With a `position`, it is there for the answers given, and is held to them. */
export type ProductTile = Companion & {
  position?: Position;
  view: HTMLElement;
  link: HTMLAnchorElement;
  priceView: HTMLElement;
  shown: () => EventProduct;
};

/** A broken picture leaves its frame, so that nothing jumps. */
export function pictureOf({ shop }: WidgetState, address?: string | null): HTMLElement {
  const frame = element("span", "picture");
  if (address && isImageAddress(address)) {
    const src = atShop(address, shop);
    const onerror = () => frame.replaceChildren();
    frame.append(element("img", { alt: "", loading: "lazy", ...sizedCopies(src), src, onerror }));
  }
  return frame;
}

/** With a `position`, it says which of the answers given there speak for it. */
export function productTile(widget: WidgetState, item: Companion, position?: Position): ProductTile {
  const { bundle, texts } = widget;
  const { product, index } = item;
  const { id, name, image, url } = product;
  const link = element("a", { className: "name", dir: "auto" }, name);
  // In another currency only the shop knows the price.
  const price = widget.relabel ? undefined : item.price;
  const priceView = element("span", "price", price !== undefined && localPrice(price, bundle.currency, widget.numbers));
  const reasons = position && index !== undefined ? reasonsOf(widget, position, index) : [];
  const view = element(
    "li",
    { tabIndex: -1 },
    pictureOf(widget, image),
    element(
      "div",
      "about",
      link,
      priceView,
      reasons.length > 0 && element("div", "why", element("b", {}, texts.why), ...reasons),
    ),
  );
  view.dataset.product = id;
  const card: ProductTile = {
    ...item,
    price,
    position,
    view,
    link,
    priceView,
    shown: () => ({ id, name, price: card.price, place: [...(view.parentNode?.children ?? [])].indexOf(view) }),
  };
  if (url && isPageAddress(url)) {
    link.href = atShop(url, (bundle.extras?.platform === "shopify" && shopifyRoot()) || widget.shop);
    for (const type of ["click", "auxclick"] as const)
      link.addEventListener(type, (event) => {
        if (widget.preview) event.preventDefault();
        if (event.button < 2) void widget.emit("select", [card.shown()]);
      });
  }
  return card;
}

/** A tick is for what is known of the product. What was only learned from other shoppers says so. */
function reasonsOf(widget: WidgetState, position: Position, product: number): HTMLElement[] {
  const { bundle, texts } = widget;
  const answered = answeredIn(widget, position.turns);
  const reasons = reasonsFor(bundle, position, product);
  const labelsOf = (wanted: Reason["basis"]) =>
    reasons.flatMap(({ turn, place, basis }) => {
      const { question, labels } = answered[turn];
      const label = basis === wanted && labels?.[position.turns[turn].reply?.indexOf(place) ?? 0];
      return label ? inBrief(widget, { question, labels: [label] }, position.turns[turn]) : [];
    });
  const often = labelsOf("often").slice(0, MOST_REASONS).join(", ");
  return [
    ...labelsOf("fits")
      .slice(0, MOST_REASONS)
      .map((label) => element("span", {}, isolated(label))),
    ...(often ? [element("i", {}, isolated(interpolate(texts.oftenChosen, { answers: often })))] : []),
  ];
}
