import { atShop, isImageAddress, isPageAddress } from "../walk/addresses.ts";
import { localPrice } from "../walk/amount.ts";
import type { Companion } from "../walk/companions.ts";
import { FIRST_SHOWN } from "../walk/look.ts";
import type { Position } from "../walk/walk.ts";
import type { Cart } from "./carts.ts";
import { element } from "./element.ts";
import type { EventProduct } from "./events.ts";
import type { ShownReason } from "./reasonsView.ts";
import { shopifyRoot, sizedCopies } from "./shopify.ts";
import type { WidgetState } from "./state.ts";
import type { VariantChoice } from "./variantChoice.ts";

/** A product on screen. With a `position`, it is there for the answers given, and is held to them. */
export type ProductTile = Companion & {
  position?: Position;
  view: HTMLElement;
  link: HTMLAnchorElement;
  priceView: HTMLElement;
  why: HTMLElement;
  reasons: ShownReason[];
  /** In its list, from 0. */
  place: number;
  /** The variant whose price and picture it shows, once the shop or the shopper has had a say. */
  variant?: VariantChoice;
  /** Once it can be bought. `chosen` asks the shopper for an option that is lacking, and then gives nothing. */
  purchase?: { cart: Cart; chosen: () => VariantChoice | undefined };
  /** Called when either has changed. */
  onChange?: () => void;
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

export function productTile(widget: WidgetState, item: Companion, position?: Position): ProductTile {
  const { bundle } = widget;
  const { product } = item;
  const { id, name, image, url } = product;
  const link = element("a", { className: "name", dir: "auto" }, name);
  // In another currency only the shop knows the price.
  const price = widget.relabel ? undefined : item.price;
  const priceView = element("span", "price", price !== undefined && localPrice(price, bundle.currency, widget.numbers));
  const why = element("div", "why");
  const picture = pictureOf(widget, image);
  const img = picture.querySelector("img");
  img?.addEventListener("load", () => learnShape(widget, img));
  const view = element(
    "li",
    { className: "product", tabIndex: -1 },
    picture,
    element("div", "about", link, priceView, why),
  );
  view.dataset.product = id;
  const card: ProductTile = {
    ...item,
    price,
    position,
    view,
    link,
    priceView,
    why,
    reasons: [],
    place: 0,
    shown: () => ({ id, name, price: card.price, place: card.place }),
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

/** The frames take the proportions of the catalog's own pictures: the middle one of the first few to load. */
function learnShape({ shapes, root }: WidgetState, { naturalWidth, naturalHeight }: HTMLImageElement): void {
  if (shapes.length >= FIRST_SHOWN || !naturalHeight) return;
  shapes.push(Math.min(1.6, Math.max(2 / 3, naturalWidth / naturalHeight)));
  const middle = shapes.toSorted((a, b) => a - b)[shapes.length >> 1];
  root.querySelector<HTMLElement>(".frame")?.style.setProperty("--shape", `${middle}`);
}
