import { basename } from "node:path";

const built = import.meta.glob<string>("../../../out/widget/*.js", { query: "?raw", import: "default", eager: true });

/** By file name. `asktree.js` loads the others from beside itself when they are used, unless they have run already. */
export const WIDGET_SCRIPTS: Record<string, string> = Object.fromEntries(
  Object.entries(built).map(([path, code]) => [basename(path), code]),
);
