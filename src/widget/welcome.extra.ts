import { screensLeft } from "../walk/progress.ts";
import { interpolate, WELCOME_TEXTS } from "../walk/texts.ts";
import { button, element, heading, isolated } from "./element.ts";
import { addStyles } from "./addStyles.ts";
import type { ResultsView } from "./resultsView.ts";
import type { WidgetState } from "./state.ts";
import css from "./welcome.css?inline";

const MOST_PICTURES = 3;
const begun = new WeakSet<HTMLElement>();

/** What to show in place of a drawing of the finder: the opening screen, until the shopper has once got past it. */
export function cover(widget: WidgetState, { view, cards }: ResultsView): HTMLElement {
  const { bundle, position, host, root } = widget;
  if (position.turns[0] || widget.words) begun.add(host);
  if (!bundle.look?.openingScreen || !position.pending[0] || begun.has(host)) return view;

  addStyles(root, "welcome", css);
  const texts = { ...WELCOME_TEXTS, ...widget.texts };
  const number = screensLeft(bundle, position);
  // The favourites' own pictures, which have begun to load.
  const pictures = cards
    .flatMap((card) => card.view.querySelector(".picture:has(img)") ?? [])
    .slice(0, MOST_PICTURES)
    .map((picture) => ({ picture, card: picture.parentElement }));
  const begin = () => {
    begun.add(host);
    for (const { picture, card } of pictures) card?.prepend(picture);
    view.classList.add("moved");
    screen.replaceWith(view);
    view.querySelector("h2")?.focus();
  };
  const screen = element(
    "div",
    "welcome",
    pictures[0] && element("div", "showcase", ...pictures.map(({ picture }) => picture)),
    heading(texts.welcome),
    element("p", "promise", isolated(texts.promise)),
    button("main", begin, texts.begin),
    number > 1 && element("p", "note", interpolate(texts.atMostQuestions, { number })),
    bundle.madeUp && element("p", "note", texts.madeUp),
  );
  return screen;
}
