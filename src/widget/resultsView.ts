import { element, heading } from "./element.ts";
import { loadExtra } from "./loadExtra.ts";
import { bestAt, productList } from "./productList.ts";
import type { ProductTile } from "./productView.ts";
import type { WidgetState } from "./state.ts";

export type ResultsView = { view: HTMLElement; cards: ProductTile[] };

/** The products that fit so far. Once the questions are over an extra shows them, unless it could not be had. */
export function resultsView(widget: WidgetState): ResultsView {
  const { position, texts } = widget;
  const done = !position.pending[0];
  const informed = widget.words || position.turns.some(({ reply }) => reply);
  const title = informed ? (done ? texts.results : texts.soFar) : texts.favourites;
  if (done && globalThis.Asktree?.results) return globalThis.Asktree.results.show(widget, title);

  const below = element("div", {});
  const { list, more, cards } = productList(widget, (top) => bestAt(widget, position, top), {
    position,
    onCard: (card) => informed && void loadExtra("results").then((results) => results?.giveFacts(widget, card)),
    onFill: ([first]) => first || void loadExtra("closest").then((closest) => closest?.show(widget, below)),
  });
  return {
    view: element(
      "div",
      {},
      done ? heading(title) : element("h3", {}, title),
      list,
      element("div", "row", more),
      below,
    ),
    cards,
  };
}
