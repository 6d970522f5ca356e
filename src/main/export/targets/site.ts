import type { Bundle } from "../../../walk/bundle.ts";
import { dataFiles, partsOf } from "../dataFiles.ts";
import { scripts } from "../mark.ts";
import { finderPage } from "../page.ts";
import { WIDGET_SCRIPTS } from "../widgetScripts.ts";
import type { ExportFiles } from "../writeExport.ts";

/** A folder for any static host. The widget goes first, since it reads the old data as well as the new. */
export function site(
  bundle: Bundle,
  page = finderPage(bundle, `<script src="asktree.js" defer></script>`, "finder.js"),
  ownScripts: Record<string, string> = {},
): ExportFiles {
  return {
    files: { ...scripts({ ...WIDGET_SCRIPTS, ...ownScripts }), ...dataFiles(bundle), "index.html": page },
    leftovers: new RegExp(`^(${partsOf("finder")}|asktree-.*\\.js)$`),
  };
}
