import { getHotkeyHandler, useWindowEvent } from "@mantine/hooks";

/** Where a key is being typed, or belongs to something that lies over the screen. */
const TYPING = "input:not([type=radio], [type=checkbox]), textarea, select";
const OVERLAYS = "[role=dialog], [role=menu], [role=listbox]";
/** With Ctrl, these undo and redo typing while the focus is in a text box. */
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

/** The keys as they are printed on this computer's keyboard. */
export function keyNames(keys: string): string[] {
  return keys.split("+").map((key) => NAMES[key] ?? key);
}

/** Runs the action whose keys were pressed, unless a text box, a menu or a dialog uses them. */
export function runKey(actions: readonly UserAction[], event: KeyboardEvent): void {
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

export function useKeys(actions: readonly UserAction[]): void {
  useWindowEvent("keydown", (event) => runKey(actions, event));
}

/** Something that the merchandiser can do. Its button, its menu entry and its key all run it. */
export type UserAction = {
  label: string;
  /** As Mantine's `useHotkeys` spells it: "mod+Z". */
  keys?: string;
  /** Absent while it does not apply. */
  run?: () => void;
};
