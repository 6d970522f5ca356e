import type { Bundle } from "../../../walk/bundle.ts";
import { dataFiles, partsOf } from "../dataFiles.ts";
import { MARK, scripts } from "../mark.ts";
import { finderPage, PAGE_STYLE } from "../page.ts";
import { WIDGET_SCRIPTS } from "../widgetScripts.ts";
import type { ExportFiles } from "../writeExport.ts";

/** The style is a file, since `default-src 'self'` refuses one in the page. */
export const SITE_HEAD = `<link rel="stylesheet" href="asktree-page.css" />
    <script src="asktree.js" defer></script>`;

type OwnPage = { page?: string; style?: string; ownScripts?: Record<string, string> };

/** A folder for any static host. The widget goes first, since it reads the old data as well as the new. */
export function site(
  bundle: Bundle,
  { page = finderPage(bundle, SITE_HEAD, "finder.js"), style = PAGE_STYLE, ownScripts }: OwnPage = {},
): ExportFiles {
  return {
    files: {
      ...scripts({ ...WIDGET_SCRIPTS, ...ownScripts }),
      "asktree-page.css": `/* ${MARK} */\n${style}`,
      ...dataFiles(bundle),
      "index.html": page,
    },
    leftovers: () => new RegExp(`^(${partsOf("finder")}|asktree-.*\\.js)$`),
  };
}
