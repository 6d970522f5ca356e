import { getHotkeyHandler, useWindowEvent } from "@mantine/hooks";
import type { Action } from "./action.ts";

/** Where a key is being typed, or belongs to something that lies over the screen. */
const TYPING = "input:not([type=radio], [type=checkbox]), textarea, select";
const OVERLAYS = "[role=dialog], [role=menu], [role=listbox]";
/** With Ctrl, these undo and redo her typing while she is in a box. */
const TEXT_COMMANDS = /^[zy]$/i;

const MAC = navigator.userAgent.includes("Mac");
const NAMES: Partial<Record<string, string>> = {
  mod: MAC ? "⌘" : "Ctrl",
  alt: MAC ? "⌥" : "Alt",
  shift: "Shift",
  space: "Space",
  plus: "+",
  minus: "−",
  asterisk: "*",
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
  Escape: "Esc",
};

/** The keys as they are printed on her keyboard. */
export function keyNames(keys: string): string[] {
  return keys.split("+").map((key) => NAMES[key] ?? key);
}

/** Runs the action whose keys were pressed, if nothing else has a claim on them. */
export function runKey(actions: readonly Action[], event: KeyboardEvent): void {
  const [target] = event.composedPath();
  const sliding = target instanceof HTMLInputElement && target.type === "range";
  const command = (event.ctrlKey || event.metaKey) && (sliding || !TEXT_COMMANDS.test(event.key));
  const claimed = command ? OVERLAYS : `${TYPING}, ${OVERLAYS}`;
  if (event.defaultPrevented || (target instanceof Element && target.closest(claimed))) return;
  for (const { keys, run } of actions) {
    if (!keys || !run) continue;
    // Whether a sign such as "?" takes Shift depends on the keyboard.
    const spellings =
      /^\P{L}$/u.test(keyNames(keys).join()) && !keys.startsWith("Arrow") ? [keys, `shift+${keys}`] : [keys];
    getHotkeyHandler(spellings.map((spelling) => [spelling, () => run()]))(event);
  }
}

export function useKeys(actions: readonly Action[]): void {
  useWindowEvent("keydown", (event) => runKey(actions, event));
}
