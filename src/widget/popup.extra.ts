import { POPUP_TEXTS } from "../walk/texts.ts";
import { addStyles } from "./addStyles.ts";
import { button, element } from "./element.ts";
import type { WidgetState } from "./state.ts";
import css from "./popup.css?inline";

/** A modal dialog: the browser keeps the focus in it, closes it on Escape, and gives the focus back. */
export function popUp(widget: WidgetState, label: string, finder: HTMLElement, onFirstOpen: () => void) {
  addStyles(widget.root, "popup", css);
  const texts = { ...POPUP_TEXTS, ...widget.texts };
  const close = button("link close", () => dialog.close(), texts.close);
  const dialog = element("dialog", { ariaLabel: label || texts.open }, close, finder);
  dialog.setAttribute("closedby", "any");
  let opened = 0;
  const open = () => {
    dialog.showModal();
    finder.querySelector("h2")?.focus();
    if (!opened++) onFirstOpen();
  };
  return { opener: button("main", open, label || texts.open), dialog };
}
