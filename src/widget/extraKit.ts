import { EXTRA_TEXTS } from "../walk/texts.ts";
import { addStyles } from "./addStyles.ts";
import { button, type Child, element, heading } from "./element.ts";
import type { WidgetState } from "./state.ts";
import css from "./extras.css?inline";

/** Readies a finder for an extra: adds the extras' styles, once, and gives their words. */
export function prepare({ root, texts }: WidgetState): typeof EXTRA_TEXTS {
  addStyles(root, "extras", css);
  return { ...EXTRA_TEXTS, ...texts };
}

/** Shows something in place of the results, until the shopper goes back. */
export function openPanel(widget: WidgetState, title: string, ...children: Child[]): void {
  const finder = widget.root.querySelector(".finder");
  const results = finder?.firstElementChild;
  if (!finder || !(results instanceof HTMLElement) || results.hidden) return;
  const opener = widget.root.activeElement;
  const close = () => {
    panel.remove();
    results.hidden = false;
    if (opener instanceof HTMLElement) opener.focus();
  };
  const top = heading(title);
  const panel = element("div", "done", button("link", close, prepare(widget).backToResults), top, ...children);
  results.hidden = true;
  finder.append(panel);
  top.focus();
}
