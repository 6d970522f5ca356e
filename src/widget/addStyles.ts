import { sheetOf } from "./element.ts";

/** Later sheets overrule earlier ones, whichever extra is loaded first. */
const SHEETS = ["widget", "layout", "popup", "extras", "results", "welcome", "compare", "set", "email"] as const;

/** Gives a finder one of the extras' sheets, once. */
export function addStyles(
  { adoptedStyleSheets: sheets }: ShadowRoot,
  name: (typeof SHEETS)[number],
  css: string,
): void {
  const place = SHEETS.indexOf(name);
  while (sheets.length <= place) sheets.push(sheetOf(""));
  if (sheets[place].cssRules.length === 0) sheets[place].replaceSync(css);
}
