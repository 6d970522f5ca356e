import { basename } from "node:path";
import { fingerprint } from "./measures.ts";

const built = import.meta.glob<string>("../../../out/widget/*.js", { query: "?raw", import: "default", eager: true });

export const WIDGET_VERSION = fingerprint(Object.values(built).join());

/**
 * By file name. `asktree.js` loads the others when they are used, unless they have run already. It asks for them under
 * its own `?v=`, so it must change whenever one of them does.
 */
export const WIDGET_SCRIPTS: Record<string, string> = Object.fromEntries(
  Object.entries(built).map(([path, code]) => [
    basename(path),
    basename(path) === "asktree.js" ? `${code}\n// ${WIDGET_VERSION}\n` : code,
  ]),
);

/** A script as an element of a page. Either of the two marks would end the element early, or keep it from ending. */
export function inlineScript(code: string): string {
  return `<script>${code.trim().replaceAll(/<(?=\/script|!--)/gi, "\\x3c")}</script>`;
}
