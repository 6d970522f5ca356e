import type { Bundle } from "../walk/bundle.ts";
import { productsMoved } from "../walk/rules.ts";
import { interpolate } from "../walk/texts.ts";
import { noteOn } from "../walk/words.ts";
import { addStyles } from "./addStyles.ts";
import { differences } from "./differences.ts";
import { button, element, heading, isolated } from "./element.ts";
import { prepare } from "./extraKit.ts";
import { loadExtra } from "./loadExtra.ts";
import { bestAt, putIn } from "./productList.ts";
import type { ProductTile } from "./productView.ts";
import { reasonsView } from "./reasonsView.ts";
import { resultCards } from "./resultCards.ts";
import type { ResultsView } from "./resultsView.ts";
import { standingsOf } from "./standing.ts";
import type { WidgetState } from "./state.ts";
import css from "./results.css?inline";

export { giveFacts } from "./cardFacts.ts";

const MOST_FOR_TOP = 5;
const COLUMNS = 3;

/** Fetches the other extras that this finder's results are drawn with. */
export function ready({ extras }: Bundle): Promise<unknown> {
  return Promise.all([extras?.setNames && loadExtra("set"), extras?.email && loadExtra("email")]);
}

/** The merchandiser's own words, then a set or else the best products, and all that can be done with them. */
export function show(widget: WidgetState, title: string): ResultsView {
  const texts = prepare(widget);
  addStyles(widget.root, "results", css);
  const share = button("quiet", async () => (await loadExtra("link"))?.share(widget, tools), texts.share);
  const tools = element("div", "row tools", share);
  const below = element("div", {});
  const set = globalThis.Asktree?.set?.show(widget, below);
  const { view: products, cards } = set ?? ranked(widget, tools, below);
  const view = element(
    "div",
    "done results",
    heading(set?.title ?? title),
    ...ownWords(widget),
    products,
    tools,
    below,
  );
  return { view: globalThis.Asktree?.email?.around(widget, { view, cards }) ?? view, cards };
}

function ownWords(widget: WidgetState): HTMLElement[] {
  const { bundle, position, language } = widget;
  const { resultsIntro } = prepare(widget);
  const advice = position.turns.flatMap(({ screen, reply }) =>
    (reply ?? []).flatMap((place) => noteOn(bundle, screen, place, "advice", language) ?? []),
  );
  return [
    resultsIntro && element("p", "intro", isolated(resultsIntro)),
    advice[0] && element("div", "advice", ...[...new Set(advice)].map((text) => element("p", {}, isolated(text)))),
  ].flatMap((part) => part || []);
}

/** A top pick, the other full matches, and then the near ones, each in the ranking's order. */
function ranked(widget: WidgetState, tools: HTMLElement, below: HTMLElement): ResultsView {
  const { bundle, position } = widget;
  const { extras, companions } = bundle;
  const texts = prepare(widget);
  const groups = [undefined, texts.alternatives, texts.nearMatches].map((name) => {
    const list = element("ol", name ? "products others" : "products top");
    return { list, view: element("div", {}, name && element("h3", {}, name), list) };
  });
  const page = element("div", {}, ...groups.map(({ view }) => view));
  // What the merchandiser has pinned stays ahead, whatever it is known to suit.
  const pinned = position.rules.flatMap((rule) =>
    rule.action === "pin" ? productsMoved(bundle, position.offers, rule) : [],
  );
  let shown: ProductTile[] = [];

  const compare = button("quiet", async () => (await loadExtra("compare"))?.open(widget, shown), texts.compare);
  const { more, cards } = resultCards(widget, (top) => bestAt(widget, position, top), {
    position,
    onCard: (card) => offerSimilar(widget, card),
    arrange(all) {
      const lacking = explain(widget, all);
      const groupOf = ({ place, index = -1 }: ProductTile) =>
        place && (lacking[place] && !pinned.includes(index) ? 2 : 1);
      groups.forEach(({ list, view }, at) => {
        const some = all.filter((card) => groupOf(card) === at);
        putIn(list, some);
        view.hidden = some.length === 0;
        view.style.setProperty("--columns", `${at ? Math.min(COLUMNS, some.length) : COLUMNS}`);
      });
      page.classList.toggle("columns", all.length > COLUMNS);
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
  tools.prepend(more, compare);
  return { view: page, cards };
}

function offerSimilar(widget: WidgetState, card: ProductTile): void {
  if (!widget.bundle.companions?.alike[card.index ?? 0]?.length) return;
  const similar = button("link", async () => (await loadExtra("bags"))?.open(widget, card), prepare(widget).similar);
  similar.ariaLabel = `${similar.textContent}: ${card.product.name}`;
  card.why.after(similar);
}

/** The top pick gives its best reasons, and each of the others what sets it apart. Says which are only near matches. */
function explain(widget: WidgetState, cards: ProductTile[]): boolean[] {
  const texts = prepare(widget);
  const [top] = cards;
  const showDifferences = () => {
    const said: string[] = [];
    for (const card of cards) {
      card.view.querySelector(".differences")?.remove();
      const found = differences(widget, texts, card, top, said);
      said.push(...found);
      if (found[0])
        card.priceView.after(
          element("div", "differences", ...found.map((text) => element("span", {}, isolated(text)))),
        );
    }
  };
  showDifferences();
  for (const card of cards.slice(1)) for (const old of card.view.querySelectorAll(".badge,.view")) old.remove();
  const about = top?.view.querySelector(".about:not(:has(.badge))");
  about?.prepend(element("span", "badge", texts.topPick));
  // It only looks like a button: the whole card is the product's link.
  if (top?.link.href) about?.append(element("span", { className: "view", ariaHidden: "true" }, texts.view));

  return standingsOf(cards.map(({ reasons }) => reasons)).map(({ own, lacks, fitsAll }, place) => {
    const card = cards[place];
    const all = card.reasons.filter(({ basis }) => basis).toSorted((a, b) => +a.filter - +b.filter);
    card.onChange = showDifferences;
    const reasons = reasonsView(
      widget,
      card === top ? all.slice(0, MOST_FOR_TOP) : own[0] ? own : all.filter(({ filter }) => !filter).slice(0, 1),
    );
    card.why.replaceChildren(
      ...(card === top && reasons[0] ? [element("b", {}, texts.why)] : []),
      ...(card !== top && fitsAll ? [element("span", {}, texts.fitsAll)] : reasons),
      ...(lacks[0]
        ? [element("i", "lacks", isolated(interpolate(texts.notListed, { answers: lacks.join(", ") })))]
        : []),
    );
    return lacks.length > 0;
  });
}
