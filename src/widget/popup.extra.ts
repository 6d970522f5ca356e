import { POPUP_TEXTS } from "../walk/texts.ts";
import { addStyles } from "./addStyles.ts";
import { button, element } from "./element.ts";
import type { WidgetState } from "./state.ts";
import css from "./popup.css?inline";

/** Fills the frame with a button, which it gives, and a modal dialog: the browser keeps the focus in it, closes it on Escape, and gives the focus back. */
export function popUp(
  widget: WidgetState,
  label: string,
  frame: HTMLElement,
  finder: HTMLElement,
  onFirstOpen: () => void,
): HTMLElement {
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
  const opener = button("main", open, label || texts.open);
  frame.replaceChildren(opener, dialog);
  return opener;
}
