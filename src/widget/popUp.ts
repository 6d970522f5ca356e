import { button, element } from "./element.ts";
import type { Visit } from "./visit.ts";

/** A modal dialog: the browser keeps the focus in it, closes it on Escape, and gives the focus back. */
export function popUp({ texts }: Visit, label: string, finder: HTMLElement, onFirstOpen: () => void) {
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
