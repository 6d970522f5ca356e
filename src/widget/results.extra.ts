import { interpolate } from "../walk/texts.ts";
import { addStyles } from "./addStyles.ts";
import { differences } from "./differences.ts";
import { button, element, heading, isolated } from "./element.ts";
import { prepare } from "./extraKit.ts";
import { loadExtra } from "./loadExtra.ts";
import { bestAt, productList, putIn } from "./productList.ts";
import type { ProductTile } from "./productView.ts";
import { giveReasons, reasonsView } from "./reasonsView.ts";
import type { Results } from "./resultsView.ts";
import { standingsOf } from "./standing.ts";
import type { WidgetState } from "./state.ts";
import css from "./results.css?inline";

export { giveReasons };

const MOST_FOR_TOP = 5;

/** A top pick, the alternatives, and all that can be done with them. The order is always the ranking's. */
export function show(widget: WidgetState, title: string): Results {
  const { bundle, position, root } = widget;
  const { extras, companions } = bundle;
  const texts = prepare(widget);
  addStyles(root, "results", css);
  const groups = [undefined, texts.alternatives, texts.nearMatches].map((name) => {
    const list = element("ol", name ? "products others" : "products top");
    return { list, view: element("div", {}, name && element("h3", {}, name), list) };
  });
  const below = element("div", {});
  const tools = element("div", "row tools");
  let shown: ProductTile[] = [];

  const compare = button("quiet", async () => (await loadExtra("compare"))?.open(widget, shown), texts.compare);
  const { more, cards } = productList(widget, (top) => bestAt(widget, position, top), {
    position,
    onCard: (card) => describe(widget, card),
    arrange(all) {
      const near = 1 + Math.max(0, explain(widget, all).lastIndexOf(false));
      [all.slice(0, 1), all.slice(1, near), all.slice(near)].forEach((some, at) => {
        putIn(groups[at].list, some);
        groups[at].view.hidden = some.length === 0;
      });
    },
    onFill(filled) {
      const [first] = filled;
      if (!first) void loadExtra("closest").then((closest) => closest?.show(widget, below));
      else if (first !== shown[0]) {
        below.replaceChildren();
        if (companions?.bags[first.index ?? 0]?.length)
          void loadExtra("bags").then((bags) => (first === shown[0] ? bags?.show(widget, below, first) : undefined));
      }
      shown = filled;
      tools.hidden = !first;
      compare.hidden = !extras?.compare || !filled[1];
    },
  });
  tools.append(
    more,
    compare,
    button("quiet", async () => (await loadExtra("link"))?.share(widget, tools), texts.share),
  );
  if (extras?.email) tools.append(button("quiet", async () => (await loadExtra("email"))?.open(widget), texts.email));
  return {
    view: element("div", "done results", heading(title), ...groups.map(({ view }) => view), tools, below),
    cards,
  };
}

function describe(widget: WidgetState, card: ProductTile): void {
  const { extras, companions, languages } = widget.bundle;
  const { index = 0, product } = card;
  giveReasons(widget, card);
  const brand = extras?.brands?.[index];
  if (brand) card.link.before(element("span", { className: "brand", dir: "auto" }, brand));
  // Descriptions are not translated.
  const blurb = widget.language === languages?.[0] && extras?.blurbs?.[index];
  if (blurb) card.why.before(element("span", { className: "blurb", dir: "auto" }, blurb));
  if (!companions?.alike[index]?.length) return;
  const similar = button("link", async () => (await loadExtra("bags"))?.open(widget, card), prepare(widget).similar);
  similar.ariaLabel = `${similar.textContent}: ${product.name}`;
  card.why.after(similar);
}

/** The top pick gives its best reasons, and each of the others what sets it apart. Says which are only near matches. */
function explain(widget: WidgetState, cards: ProductTile[]): boolean[] {
  const texts = prepare(widget);
  const [top] = cards;
  const showDifferences = () => {
    for (const card of cards) {
      card.view.querySelector(".differences")?.remove();
      const found = differences(widget, texts, card, top).map((text) => element("span", {}, isolated(text)));
      if (found[0]) card.priceView.after(element("div", "differences", ...found));
    }
  };
  showDifferences();
  if (top && !top.view.querySelector(".badge"))
    top.view.querySelector(".about")?.prepend(element("span", "badge", texts.topPick));

  return standingsOf(cards.map(({ reasons }) => reasons)).map(({ own, lacks, fitsAll }, place) => {
    const card = cards[place];
    const all = card.reasons.filter(({ basis }) => basis).toSorted((a, b) => +a.filter - +b.filter);
    card.onPrice = showDifferences;
    const reasons = reasonsView(
      widget,
      card === top ? all.slice(0, MOST_FOR_TOP) : own[0] ? own : all.filter(({ filter }) => !filter).slice(0, 1),
    );
    card.why.replaceChildren(
      ...(card === top && reasons[0] ? [element("b", {}, widget.texts.why)] : []),
      ...(card !== top && fitsAll ? [element("span", {}, texts.fitsAll)] : reasons),
      ...(lacks[0]
        ? [element("i", "lacks", isolated(interpolate(texts.notListed, { answers: lacks.join(", ") })))]
        : []),
    );
    return lacks.length > 0;
  });
}
