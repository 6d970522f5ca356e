import { runScript } from "./loadBundle.ts";

declare global {
  /** The exports of each `NAME.extra.ts`, which adds itself to this interface and is built as `asktree-NAME.js`. */
  interface AsktreeExtras {}
  var Asktree: Partial<AsktreeExtras> | undefined;
}

const home = document.currentScript instanceof HTMLScriptElement ? document.currentScript.src : "";
const loading = new Map<string, Promise<unknown>>();

/** Loads an extra from beside asktree.js, unless it has run already. One that cannot be had is tried again next time. */
export async function loadExtra<Name extends keyof AsktreeExtras>(
  name: Name,
): Promise<Partial<AsktreeExtras>[Name] | undefined> {
  if (home && !globalThis.Asktree?.[name]) {
    // The query stays: it is how Shopify and WordPress tell one version of a file from the next.
    const src = home.replace(/[^/?]*(?=\?|$)/, `asktree-${name}.js`);
    await (loading.get(name) ?? loading.set(name, runScript(src)).get(name));
    loading.delete(name);
  }
  return globalThis.Asktree?.[name];
}
