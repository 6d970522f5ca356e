import { setAt } from "../walk/set.ts";
import { interpolate, SET_TEXTS } from "../walk/texts.ts";
import { addStyles } from "./addStyles.ts";
import { buyingForm } from "./cartView.ts";
import { button, element, isolated } from "./element.ts";
import { loadExtra } from "./loadExtra.ts";
import { cardPrice } from "./market.ts";
import { bestAt, putIn } from "./productList.ts";
import type { ProductTile } from "./productView.ts";
import { resultCards } from "./resultCards.ts";
import type { ResultsView } from "./resultsView.ts";
import type { WidgetState } from "./state.ts";
import css from "./set.css?inline";

/** "Show another" goes round this many of a type. */
const MOST_SHOWN = 6;

/** The best product of each type in the merchandiser's set, if the answers call for one. `below` takes what is left if all are sold out. */
export function show(widget: WidgetState, below: HTMLElement): (ResultsView & { title: string }) | undefined {
  const parts = setAt(widget.bundle, widget.position, widget.language);
  if (parts.length === 0) return undefined;
  addStyles(widget.root, "set", css);
  const texts = { ...SET_TEXTS, ...widget.texts };
  const list = element("ol", "products set");
  const shown: ProductTile[][] = parts.map(() => []);
  const total = element("b", "total");
  const addAll = buyingForm(widget, () => shown.flat(), element("button", "main", texts.addAll));
  const sum = element("div", "sum", total, addAll);

  const addUp = () => {
    const cards = shown.flat();
    const amount = cards.reduce((all, { price = NaN }) => all + price, 0);
    total.textContent = amount ? interpolate(texts.total, { number: cardPrice(widget, amount) }) : "";
    addAll.hidden =
      !cards[1] || !cards.every(({ purchase }) => (widget.preview ? purchase : purchase?.cart.takesSeveral));
    addAll.querySelector("[role=status]")?.replaceChildren();
    sum.hidden = !amount && addAll.hidden;
  };

  parts.forEach(({ name, position }, at) => {
    let passed = 0;
    const candidates = () => bestAt(widget, position, MOST_SHOWN);
    const next = () => {
      passed++;
      fill()[0]?.view.querySelector<HTMLElement>(".another")?.focus();
    };
    const { fill } = resultCards(widget, () => candidates().filter((_, place, all) => place === passed % all.length), {
      position,
      onCard(card) {
        card.onChange = addUp;
        card.view.querySelector(".about")?.prepend(element("span", "badge", isolated(name)));
        const another = Object.assign(button("link another", next, texts.another), {
          ariaLabel: `${texts.another}: ${name}`,
        });
        if (candidates()[1]) card.why.after(another);
      },
      arrange(cards) {
        const wasShown = shown.flat()[0];
        shown[at] = cards;
        shown.flat().forEach((card, place) => (card.place = place));
        putIn(list, shown.flat());
        // In a shadow root, WebKit does not restyle what is inside an element whose `:has()` has changed.
        list.classList.toggle("many", shown.flat().length > 2);
        addUp();
        if (wasShown && !shown.flat()[0]) void loadExtra("closest").then((closest) => closest?.show(widget, below));
      },
    });
  });
  return { title: texts.yourSet, view: element("div", {}, list, sum), cards: shown.flat() };
}
