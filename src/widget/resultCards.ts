import { colourwaysOf } from "../walk/colourways.ts";
import type { Companion } from "../walk/companions.ts";
import type { Position } from "../walk/walk.ts";
import { giveFacts } from "./cardFacts.ts";
import { button, element, swatchElement } from "./element.ts";
import { prepare } from "./extraKit.ts";
import { type ListOptions, onOffer, productList } from "./productList.ts";
import type { ProductTile } from "./productView.ts";
import type { WidgetState } from "./state.ts";

/** A list of the results' own cards, which have a brand and a line of description, and switch between colourways. */
export function resultCards(
  widget: WidgetState,
  best: (top: number) => Companion[],
  options: ListOptions & { position: Position },
) {
  const { bundle, gone } = widget;
  const { colourGroups = [], colourNames = [], colourSwatches = [] } = bundle.extras ?? {};
  /** By group: the colourway that the shopper has switched to. */
  const switched = new Map<number, number>();
  const inStock = () => options.position.offers.filter((offer) => !gone.has(offer));
  const asSwitched = (item: Companion) => {
    const wanted = switched.get(colourGroups[item.index ?? -1]) ?? -1;
    return colourwaysOf(bundle, inStock(), wanted).includes(wanted) ? onOffer(bundle, inStock(), [wanted])[0] : item;
  };

  function giveColourways({ index = -1, view, why, product }: ProductTile): void {
    const colourways = colourwaysOf(bundle, inStock(), index);
    const old = view.querySelector(".colourways");
    if (old?.querySelectorAll("button").length === colourways.length) return;
    old?.remove();
    const choices = colourways.map((other) => {
      const press = () => {
        switched.set(colourGroups[other], other);
        const shown = list.fill().find((card) => card.index === other);
        shown?.view.querySelector<HTMLElement>("[aria-pressed=true]")?.focus();
      };
      const name = colourNames[other];
      return Object.assign(button("colourway", press, swatchElement(colourSwatches[other])), {
        title: name,
        ariaLabel: name,
        ariaPressed: `${other === index}`,
      });
    });
    const ariaLabel = `${prepare(widget).colour}: ${product.name}`;
    if (choices[0]) why.before(element("div", { className: "colourways", role: "group", ariaLabel }, ...choices));
  }

  const list = productList(widget, (top) => best(top).map(asSwitched), {
    ...options,
    onCard(card) {
      describe(widget, card);
      options.onCard?.(card);
    },
    onFill(cards) {
      cards.forEach(giveColourways);
      options.onFill?.(cards);
    },
  });
  return list;
}

function describe(widget: WidgetState, card: ProductTile): void {
  const { extras, languages } = widget.bundle;
  const { index = 0 } = card;
  giveFacts(widget, card);
  const brand = extras?.brands?.[index];
  const isInName = card.product.name.toLowerCase().startsWith(`${brand?.toLowerCase()} `);
  if (brand && !isInName) card.link.before(element("span", { className: "brand", dir: "auto" }, brand));
  // Descriptions are not translated.
  const blurb = widget.language === languages?.[0] && extras?.blurbs?.[index];
  if (blurb) card.why.before(element("span", { className: "blurb", dir: "auto" }, blurb));
}
