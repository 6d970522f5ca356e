import { button, element } from "./element.ts";
import { loadExtra } from "./loadExtra.ts";
import type { ProductTile } from "./productView.ts";
import { questionView } from "./questionView.ts";
import { resultsView } from "./resultsView.ts";
import { trailView } from "./trailView.ts";
import type { WidgetState } from "./state.ts";
import { DEFAULT_LOOK, type Look } from "../walk/look.ts";

export function finderView(widget: WidgetState): { view: HTMLElement; cards: ProductTile[] } {
  const { bundle, position, texts } = widget;
  const question = position.pending[0] && questionView(widget);
  if (question && bundle.extras?.ownWords && !position.turns[0] && !widget.words) {
    const describe = async () => (await loadExtra("words"))?.open(widget, question);
    question.lastChild?.appendChild(button("quiet", describe, texts.describe));
    if (widget.draft) void describe();
  }
  const { view, cards } = resultsView(widget);
  return {
    view: element("div", {}, trailView(widget), question, view, bundle.madeUp && element("p", "note", texts.madeUp)),
    cards,
  };
}

/** The finder's look, unless the page sets `--asktree-accent` and the like. */
export function applyTheme({ style }: HTMLElement, look?: Look): void {
  for (const name of ["accent", "background", "text", "radius"] as const) {
    const value = look?.[name] ?? DEFAULT_LOOK[name];
    style.setProperty(`--${name}`, `var(--asktree-${name},${value}${name === "radius" ? "px" : ""})`);
  }
  style.fontFamily = `var(--asktree-font,${look?.font || "inherit"})`;
}
