import type { Bundle } from "../../walk/bundle.ts";
import { dataScript } from "./dataFiles.ts";
import { finderPage, PAGE_STYLE } from "./page.ts";
import { WIDGET_SCRIPTS } from "./widgetScripts.ts";

/** One HTML file that holds the widget and the finder. */
export function singlePage(bundle: Bundle): string {
  const head = [
    `<link rel="icon" href="data:," />`,
    `<style>${PAGE_STYLE}</style>`,
    `<script id="finder-data">${dataScript(bundle)}</script>`,
    // Either of these would end a script element early, or keep it from ending.
    ...Object.values(WIDGET_SCRIPTS).map(
      (code) => `<script>${code.replaceAll(/<(?=\/script|!--)/gi, "\\x3c")}</script>`,
    ),
  ];
  return finderPage(bundle, head.join("\n    "), "#finder-data");
}
