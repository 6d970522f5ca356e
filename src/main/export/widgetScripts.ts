import widget from "../../../out/widget/asktree.js?raw";

/** By file name. `asktree.js` loads the others from beside itself when they are used, unless they have run already. */
export const WIDGET_SCRIPTS: Record<string, string> = { "asktree.js": widget };
