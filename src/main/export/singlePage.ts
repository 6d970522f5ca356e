import type { Bundle } from "../../walk/bundle.ts";
import { dataScript } from "./dataFiles.ts";
import { finderPage, PAGE_STYLE } from "./page.ts";
import { inlineScript, WIDGET_SCRIPTS } from "./widgetScripts.ts";

/** One HTML file that holds the widget and the finder. */
export function singlePage(bundle: Bundle): string {
  const head = [
    `<link rel="icon" href="data:," />`,
    `<style>${PAGE_STYLE}</style>`,
    `<script id="finder-data">${dataScript(bundle)}</script>`,
    ...Object.values(WIDGET_SCRIPTS).map(inlineScript),
  ];
  return finderPage(bundle, head.join("\n    "), "#finder-data");
}
