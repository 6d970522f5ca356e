import { start } from "../walk/walk.ts";
import { button, element, heading } from "./element.ts";
import { loadExtra } from "./loadExtra.ts";
import { bestAt, productList } from "./productList.ts";
import type { ProductTile } from "./productView.ts";
import type { WidgetState } from "./state.ts";

/** The products that fit so far; once the questions are over, with all that can be done with them. */
export function resultsView(widget: WidgetState): { view: HTMLElement; cards: ProductTile[] } {
  const { bundle, position, texts } = widget;
  const { extras, companions } = bundle;
  const done = !position.pending[0];
  const informed = widget.words || position.turns.some(({ reply }) => reply);
  const below = element("div", {});
  const tools = element("div", "row");
  let shown: ProductTile[] = [];

  const compare = button("quiet", async () => (await loadExtra("compare"))?.open(widget, shown), texts.compare);
  const { list, more, cards } = productList(
    widget,
    // The first screen may have been drawn from an opening, whose products are numbered otherwise.
    (top) => bestAt(widget, position.turns[0] ? position : start(bundle), top),
    {
      position,
      onCard(card) {
        if (!done || !companions?.alike[card.index ?? 0]?.length) return;
        const similar = button("link", async () => (await loadExtra("bags"))?.open(widget, card), texts.similar);
        similar.ariaLabel = `${texts.similar}: ${card.product.name}`;
        card.view.lastChild?.appendChild(similar);
      },
      onFill(filled) {
        const [first] = filled;
        if (!first) void loadExtra("closest").then((closest) => closest?.show(widget, below));
        else if (done && first !== shown[0]) {
          below.replaceChildren();
          if (companions?.bags[first.index ?? 0]?.length)
            void loadExtra("bags").then((bags) => first === shown[0] && bags?.show(widget, below, first));
        }
        shown = filled;
        tools.hidden = !first;
        compare.hidden = !done || !extras?.compare || !filled[1];
      },
    },
  );
  tools.append(more, compare);
  if (done) tools.append(button("quiet", async () => (await loadExtra("link"))?.share(widget, tools), texts.share));
  if (done && extras?.email)
    tools.append(button("quiet", async () => (await loadExtra("email"))?.open(widget), texts.email));

  const title = informed ? (done ? texts.results : texts.soFar) : texts.favourites;
  return {
    view: element("div", done ? "done" : "", done ? heading(title) : element("h3", {}, title), list, tools, below),
    cards,
  };
}
