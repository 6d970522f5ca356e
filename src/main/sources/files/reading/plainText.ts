import { compile } from "html-to-text";

const MARKUP = /<\/?[a-z][a-z\d]*[\s/>]|&#?\w+;/i;
const BLOCKS = /<(p|br|div|li|tr)\b/i;
const BETWEEN_CELLS = /<\/t[dh]>\s*<t[dh]\b[^<>]*>/gi;
/** Stands between two cells until the paragraphs inside them have become lines. */
const CELL_BREAK = "\u241f";

let convert: ((html: string) => string) | undefined;

/** A description without its markup: a line for each paragraph, list item or table row ("Flex: 7/10"). */
export function plainText(description: string): string {
  // WooCommerce writes a line break as a backslash and an n.
  const text = description.replaceAll("\\n", "\n");
  if (!MARKUP.test(text)) return tidy(text);
  convert ??= compile({
    wordwrap: false,
    limits: { maxDepth: 100 },
    selectors: [
      ...["img", "hr", "script", "style"].map((selector) => ({ selector, format: "skip" })),
      ...["h1", "h2", "h3", "h4", "h5", "h6", "ul", "ol", "li", "tr", "dt", "dd", "blockquote"].map((selector) => ({
        selector,
        format: "block",
      })),
      { selector: "a", format: "inline" },
    ],
  });
  const html = BLOCKS.test(text) ? text : text.replaceAll("\n", "<br>");
  return tidy(convert(html.replaceAll(BETWEEN_CELLS, CELL_BREAK))).replaceAll(/:?\s?\u241f\s?/g, ": ");
}

/** Some review apps export their text as HTML. Other text stays as it was typed. */
export function withoutMarkup(text: string): string {
  return /<(br|\/p)\b|&(#x?[\da-f]+|amp|quot);/i.test(text) ? plainText(text) : text;
}

function tidy(text: string): string {
  return text
    .split("\n")
    .map((line) => line.replaceAll(/\s+/g, " ").trim())
    .filter((line) => line !== "")
    .join("\n");
}
