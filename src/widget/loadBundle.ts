import { BUNDLE_FORMAT } from "../walk/bundle.ts";
import type { Served } from "../walk/parts.ts";

/** A data file is a script that leaves the bundle on its own element: unlike `fetch`, that works from disk. */
type DataScript = HTMLElement & { finder?: Served };

const running: Record<string, Promise<HTMLScriptElement> | undefined> = {};

/** `src` is the address of a data file, or `#id` of one that is written into the page. */
export async function loadBundle(src: string): Promise<Served | undefined> {
  const script: DataScript | null = src.startsWith("#") ? document.getElementById(src.slice(1)) : await runScript(src);
  return script?.finder && script.finder.format <= BUNDLE_FORMAT ? script.finder : undefined;
}

/** Makes an opening into the whole finder, in place, and says whether it is whole. After a failure it tries afresh. */
export async function complete(bundle: Served): Promise<boolean> {
  const whole = bundle.rest && (await loadBundle(bundle.rest));
  if (whole && bundle.rest) Object.assign(bundle, whole, { rest: undefined });
  return !bundle.rest;
}

/** Settles when the script has run, or has failed to load. One that is on its way is not asked for twice. */
export function runScript(src: string): Promise<HTMLScriptElement> {
  return (running[src] ??= new Promise((resolve) => {
    const script = document.createElement("script");
    for (const outcome of ["load", "error"]) {
      script.addEventListener(outcome, () => {
        running[src] = undefined;
        script.remove();
        resolve(script);
      });
    }
    script.src = src;
    document.head.append(script);
  }));
}
