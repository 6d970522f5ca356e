import { DEFAULT_LOOK, type Look } from "../walk/look.ts";

/** Her look, unless the page sets `--asktree-accent` and the like. */
export function applyTheme({ style }: HTMLElement, look?: Look): void {
  for (const name of ["accent", "background", "text", "radius"] as const) {
    const value = look?.[name] ?? DEFAULT_LOOK[name];
    style.setProperty(`--${name}`, `var(--asktree-${name},${value}${name === "radius" ? "px" : ""})`);
  }
  style.fontFamily = `var(--asktree-font,${look?.font || "inherit"})`;
}
