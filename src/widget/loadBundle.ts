import { type Bundle, BUNDLE_FORMAT } from "../walk/bundle.ts";
import { element } from "./element.ts";

/** The data file is a script that leaves the bundle on its own element: unlike `fetch`, that works from disk. */
export function loadBundle(src: string): Promise<Bundle | undefined> {
  return new Promise((resolve) => {
    const script: HTMLScriptElement & { finder?: Bundle } = element("script", { src });
    const settle = () => {
      script.remove();
      resolve(script.finder && script.finder.format <= BUNDLE_FORMAT ? script.finder : undefined);
    };
    script.addEventListener("load", settle);
    script.addEventListener("error", settle);
    document.head.append(script);
  });
}
