import { atShop, isImageAddress, isPageAddress } from "../walk/addresses.ts";
import { localPrice, signOf } from "../walk/amount.ts";
import type { Companion } from "../walk/companions.ts";
import { isFilter } from "../walk/fitting.ts";
import { reasonsFor } from "../walk/reasons.ts";
import type { Position } from "../walk/walk.ts";
import { element, isolated } from "./element.ts";
import type { EventProduct } from "./events.ts";
import { inBrief, answeredIn } from "./answered.ts";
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
export function pictureOf({ bundle }: WidgetState, address?: string | null): HTMLElement {
  const frame = element("span", "picture");
  if (address && isImageAddress(address)) {
    const src = atShop(address, bundle.extras?.shopAddress);
    frame.append(element("img", { alt: "", loading: "lazy", src, onerror: () => frame.replaceChildren() }));
  }
  return frame;
}

/** With a `position`, it says which of the answers given there speak for it. */
export function productTile(widget: WidgetState, item: Companion, position?: Position): ProductTile {
  const { bundle, texts } = widget;
  const { product, price, index } = item;
  const { id, name, image, url } = product;
  const link = element("a", { className: "name", dir: "auto" }, name);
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
      reasons.length > 0 &&
        element(
          "div",
          "why",
          element("b", {}, texts.why),
          ...reasons.map((reason) => element("span", {}, isolated(reason))),
        ),
    ),
  );
  view.dataset.product = id;
  const card: ProductTile = {
    ...item,
    position,
    view,
    link,
    priceView,
    shown: () => ({ id, name, price: card.price, place: [...(view.parentNode?.children ?? [])].indexOf(view) }),
  };
  if (url && isPageAddress(url)) {
    link.href = atShop(url, bundle.extras?.shopAddress);
    for (const type of ["click", "auxclick"] as const)
      link.addEventListener(type, (event) => {
        if (widget.preview) event.preventDefault();
        if (event.button < 2) void widget.emit("select", [card.shown()]);
      });
  }
  return card;
}

function reasonsOf(widget: WidgetState, position: Position, product: number): string[] {
  const { bundle } = widget;
  const answered = answeredIn(widget, position.turns);
  const sign = signOf(bundle.currency);
  return reasonsFor(bundle, position, product)
    .flatMap(({ turn, place, ticked, lift }) => {
      const { screen, reply } = position.turns[turn];
      const { question, labels } = answered[turn];
      const label = ticked && reply && labels?.[reply.indexOf(place)];
      // A budget that is no filter only leans the ranking, and must not be ticked off beside a price outside it.
      const holds =
        label && (isFilter(bundle, screen) || (lift > 0 && !(sign && label.includes(sign) && /\d/.test(label))));
      return holds ? inBrief(widget, { question, labels: [label] }, position.turns[turn]) : [];
    })
    .slice(0, MOST_REASONS);
}
