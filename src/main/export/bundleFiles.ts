import { escapeUTF8 } from "entities/escape";
import type { Bundle } from "../../walk/bundle.ts";
import { WIDGET_SCRIPTS } from "./widgetScripts.ts";

/** Near the top of every exported file, so that a later export knows which files it may replace. */
export const MARK = "Written by Asktree; the next export replaces this file.";

/** By file name. The data is a script because a page opened from disk may not fetch JSON. */
export function bundleFiles(bundle: Bundle): Record<string, string> {
  return {
    ...Object.fromEntries(Object.entries(WIDGET_SCRIPTS).map(([name, code]) => [name, script(code)])),
    "finder.js": script(`document.currentScript.finder = ${JSON.stringify(bundle)};\n`),
    "index.html": page(escapeUTF8(bundle.title)),
  };
}

/** In ASCII, since a script without a charset is read in the encoding of the page that loads it. */
function script(code: string): string {
  return `// ${MARK}\n${code.replaceAll(/[\u0080-\uffff]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`)}`;
}

function page(title: string): string {
  return `<!doctype html>
<!-- ${MARK} -->
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>${title}</title>
    <link rel="icon" href="data:," />
    <style>
      body { max-width: 60rem; margin: 2rem auto; font-family: system-ui, sans-serif; color: #1c2430; }
      h1 { margin: 0 16px; }
    </style>
    <script src="asktree.js" defer></script>
  </head>
  <body>
    <main>
      <h1>${title}</h1>
      <asktree-finder src="finder.js"></asktree-finder>
    </main>
  </body>
</html>
`;
}
