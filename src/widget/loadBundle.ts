import { PARTS_FORMAT, type Served } from "../walk/parts.ts";
import { element } from "./element.ts";

/** A data file is a script that leaves the bundle on its own element: unlike `fetch`, that works from disk. */
type DataScript = HTMLElement & { finder?: Served };

const running: Record<string, Promise<HTMLScriptElement> | undefined> = {};

/** `src` is the address of a data file, or `#id` of one that is written into the page. */
export async function loadBundle(src: string): Promise<Served> {
  const script: DataScript | null = src[0] === "#" ? document.getElementById(src.slice(1)) : await runScript(src);
  if (script?.finder && script.finder.format <= PARTS_FORMAT) return script.finder;
  throw new Error(src);
}

/** Settles when the script has run, or has failed to load. One that is on its way is not asked for twice. */
export function runScript(src: string): Promise<HTMLScriptElement> {
  return (running[src] ??= new Promise((resolve) => {
    const settle = () => {
      running[src] = undefined;
      script.remove();
      resolve(script);
    };
    const script = element("script", { src, onload: settle, onerror: settle });
    document.head.append(script);
  }));
}
