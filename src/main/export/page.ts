import { escapeUTF8 } from "entities/escape";
import type { Bundle } from "../../walk/bundle.ts";
import { MARK } from "./mark.ts";

export const PAGE_STYLE = `body { max-width: 60rem; margin: 2rem auto; font-family: system-ui, sans-serif; color: #1c2430; }
h1 { margin: 0 16px; }
`;

/** A page with the finder's title over it. `head` is HTML, and `src` is where the finder finds its data. */
export function finderPage(bundle: Bundle, head: string, src: string): string {
  return page(
    bundle,
    head,
    `<h1>${escapeUTF8(bundle.title)}</h1>
      <asktree-finder src="${src}" standalone></asktree-finder>`,
  );
}

export function page({ title, languages }: Bundle, head: string, main: string): string {
  return `<!doctype html>
<!-- ${MARK} -->
<html lang="${escapeUTF8(languages?.[0] ?? "en")}">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>${escapeUTF8(title)}</title>
    ${head}
  </head>
  <body>
    <main>
      ${main}
    </main>
  </body>
</html>
`;
}
