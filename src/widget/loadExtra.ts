import { runScript } from "./loadBundle.ts";
import type { Bundle } from "../walk/bundle.ts";
import type { Part } from "../walk/parts.ts";

/** The exports of each `NAME.extra.ts`, which is built as `asktree-NAME.js`. */
type AsktreeExtras = {
  bags: typeof import("./bags.extra.ts");
  closest: typeof import("./closest.extra.ts");
  compare: typeof import("./compare.extra.ts");
  email: typeof import("./email.extra.ts");
  link: typeof import("./link.extra.ts");
  parts: typeof import("./parts.extra.ts");
  popup: typeof import("./popup.extra.ts");
  results: typeof import("./results.extra.ts");
  set: typeof import("./set.extra.ts");
  shop: typeof import("./shop.extra.ts");
  tracking: typeof import("./tracking.extra.ts");
  welcome: typeof import("./welcome.extra.ts");
  words: typeof import("./words.extra.ts");
};

declare global {
  /** On Shopify one file, `extrasAt`, holds all the extras. It also leaves a large finder's parts here, by address. */
  var Asktree: (Partial<AsktreeExtras> & { extrasAt?: string; packedParts?: Record<string, Part> }) | undefined;
}

/** Where the extras may be: beside this script or, if a plugin has moved or inlined it, beside a finder's data. */
export const homes = new Set([document.currentScript instanceof HTMLScriptElement && document.currentScript.src]);

/** Loads an extra, unless it has run already. One that cannot be had is tried again next time. */
export async function loadExtra<Name extends keyof AsktreeExtras>(
  name: Name,
): Promise<Partial<AsktreeExtras>[Name] | undefined> {
  for (const home of homes) {
    if (!home || globalThis.Asktree?.[name]) continue;
    // The query stays: it is how WordPress tells one version of a file from the next.
    await runScript(globalThis.Asktree?.extrasAt ?? home.replace(/[^/?]*(?=\?|$)/, `asktree-${name}.js`));
  }
  return globalThis.Asktree?.[name];
}

/**
 * Called once with a loaded bundle, but never in the app's preview. It listens to the element's events and gives the
 * bundle to show, which in an A/B test may be the rival or none at all.
 */
export async function track(finder: HTMLElement, bundle: Bundle): Promise<Bundle | undefined> {
  const extra = bundle.tracking && (await loadExtra("tracking"));
  return extra ? extra.listen(finder, bundle) : bundle;
}
