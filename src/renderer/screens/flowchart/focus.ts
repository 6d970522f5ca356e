export const SEARCH_ID = "editor-search";
export const PANEL_ID = "editor-panel";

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
 * The ref of the selected card or row. The focus follows the selection, unless it is outside the chart; it is on the
 * body when the step that held it has just gone, and on the tabs when the screen has just been opened.
 */
export function takeFocus(handle: HTMLElement | null): void {
  const holder = document.activeElement;
  if (holder === document.body || holder?.closest("[data-steps], nav")) handle?.focus({ preventScroll: true });
}
