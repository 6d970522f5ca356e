import { addStyles } from "./addStyles.ts";
import { element } from "./element.ts";
import { openPanel, prepare } from "./extraKit.ts";
import { type ProductTile, pictureOf } from "./productView.ts";
import { reasonsView } from "./reasonsView.ts";
import type { WidgetState } from "./state.ts";
import css from "./compare.css?inline";

const MOST = 3;

/** Starts with the best of the products shown, and lets the shopper tick others. */
export function open(widget: WidgetState, cards: ProductTile[]): void {
  const texts = prepare(widget);
  addStyles(widget.root, "compare", css);
  const area = element("div", "compared");
  const draw = () => {
    const chosen = cards.filter((_, at) => boxes[at].checked);
    for (const box of boxes) box.disabled = !box.checked && chosen.length >= MOST;
    area.replaceChildren(...(chosen.length > 0 ? [table(widget, chosen)] : []));
  };
  const boxes = cards.map((_, at) => element("input", { type: "checkbox", checked: at < MOST, onchange: draw }));
  draw();
  openPanel(
    widget,
    texts.comparison,
    element("p", "note", texts.compareHint),
    element("div", "row picks", ...cards.map(({ product }, at) => element("label", "answer", boxes[at], product.name))),
    area,
  );
}

function table(widget: WidgetState, cards: ProductTile[]): HTMLElement {
  const row = (name: string, cells: (Node | string | null | undefined)[]) =>
    cells.some(Boolean) &&
    element("tr", {}, element("th", { scope: "row" }, name), ...cells.map((cell) => element("td", {}, cell || "–")));
  const pictured = cards.some(({ product }) => product.image);
  const heads = cards.map(({ product, link }) => {
    // Following it is following the card's own link, events and all.
    const name = element("a", { className: "name", dir: "auto" }, product.name);
    if (link.href) name.href = link.href;
    name.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      link.click();
    });
    return element("th", { scope: "col" }, pictured && pictureOf(widget, product.image), name);
  });
  // The cards have the price as the shop last gave it.
  const prices = cards.map(({ priceView }) => priceView.textContent && priceView.cloneNode(true));
  const reasons = cards.map((card) => {
    const lines = reasonsView(widget, card.reasons);
    return lines[0] && element("div", "why", ...lines);
  });
  return element(
    "table",
    {},
    element("thead", {}, element("tr", {}, element("td", {}), ...heads)),
    element(
      "tbody",
      {},
      row(prepare(widget).price, prices),
      ...(widget.bundle.extras?.specs ?? []).map(({ name, values, codes }) =>
        row(
          name,
          cards.map(({ index = -1 }) => values[codes[index]]),
        ),
      ),
      row(prepare(widget).why, reasons),
    ),
  );
}
