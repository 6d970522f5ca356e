/** A script that presses the page's Undo or Redo key where she is working, and gives whether the page took it. */
export function undoKey(way: "undo" | "redo"): string {
  const key = { key: "z", code: "KeyZ", ctrlKey: true, shiftKey: way === "redo" };
  const event = JSON.stringify({ ...key, bubbles: true, cancelable: true, composed: true });
  return `{
    const focused = document.activeElement.shadowRoot?.activeElement ?? document.activeElement;
    !focused.dispatchEvent(new KeyboardEvent("keydown", ${event}));
  }`;
}
