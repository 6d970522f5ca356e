export const SEARCH_ID = "studio-search";
export const PANEL_ID = "studio-panel";

/** The selected card, or the selected row of the outline. The camera does the scrolling. */
export function focusStep(): void {
  document.querySelector<HTMLElement>("[data-handle=selected]")?.focus({ preventScroll: true });
}

export function focusPanel(): void {
  document.querySelector<HTMLElement>(`#${PANEL_ID} :is([role=tab][aria-selected=true], h2[tabindex])`)?.focus();
}

export function focusSearch(): void {
  document.getElementById(SEARCH_ID)?.focus();
}

/**
 * The ref of the selected card or row. The focus follows the selection, unless she is at work elsewhere; it is on the
 * body when the step that held it has just gone.
 */
export function takeFocus(handle: HTMLElement | null): void {
  const holder = document.activeElement;
  if (holder === document.body || holder?.closest("[data-steps]")) handle?.focus({ preventScroll: true });
}
