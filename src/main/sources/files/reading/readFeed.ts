import { XMLParser, XMLValidator } from "fast-xml-parser";
import { InputError } from "../../../../core/lib/inputError.ts";
import { MAX_DEPTH, MAX_ROW_LENGTH, ROW_LIMIT } from "../limits.ts";

/** An item's opening or closing tag, or what may hold the like of one as text. */
const MARKUP = /<!\[CDATA\[.*?(?:\]\]>|$)|<!--.*?(?:-->|$)|<(\/?)(?:\w+:)?(?:item|entry)(?:\s[^<>]*)?(?<!\/)>/gs;

const PARSER = new XMLParser({
  removeNSPrefix: true,
  parseTagValue: false,
  htmlEntities: true,
  processEntities: { maxTotalExpansions: Infinity, maxExpandedLength: Infinity },
  ignoreAttributes: (name) => name !== "href",
  maxNestedTags: MAX_DEPTH,
});

/**
 * The items of a Google Merchant feed, RSS or Atom, under the headers that its TSV form would have. Each is parsed
 * alone, since a parsed document takes many times its size; then the frame that is left around them.
 */
export function* readFeed(file: string, text: string): Generator<Map<string, string>> {
  if (text.includes("<!ENTITY")) throw new InputError(`${file} declares its own XML entities, which a feed may not.`);
  const first = text.search(/\S/);
  let [frame, depth, start, end, headLength] = ["", 0, 0, first, Infinity];

  for (const { 0: tag, 1: slash, index } of text.matchAll(MARKUP)) {
    if (slash === "" && depth++ === 0) start = index;
    if (slash !== "/" || depth === 0 || --depth > 0) continue;
    frame += end === first ? text.slice(end, start) : text.slice(end, start).trim();
    if (end === first) headLength = frame.length;
    end = index + tag.length;
    const parsed = parse(text.slice(start, end), (at) => start + at);
    const [item] = [...below(parsed, "item"), ...below(parsed, "entry")];
    const names = typeof item === "object" ? Object.keys(item ?? {}) : [];
    const cells = names.map((name): [string, string] => [name, cellOf(name, below(item, name))]);
    yield new Map([["id", ""], ["title", ""], ["image_link", ""], ...cells]);
  }

  const around = parse(frame + text.slice(end), (at) => (at < headLength ? first + at : end + at - frame.length));
  if (end === first || [...below(around, "rss", "channel"), ...below(around, "feed")].length === 0)
    throw new InputError(`${file} is not a Google Merchant feed: it has no items.`);

  /** `placeOf` says where a place in `xml` is in the file. */
  function parse(xml: string, placeOf: (at: number) => number): unknown {
    const fail = (at: number, problem: string) =>
      new InputError(`${file}, line ${lineAt(text, placeOf(at))}: ${problem}`);
    if (xml.length > MAX_ROW_LENGTH) throw fail(0, `an item, or what stands around the items, is over ${ROW_LIMIT}.`);
    const check = XMLValidator.validate(xml);
    if (check !== true) {
      const lineStart = xml.split("\n", check.err.line - 1).reduce((at, line) => at + line.length + 1, 0);
      throw fail(lineStart, `the XML is broken. ${check.err.msg.replace(/ \(opened in.*?\)/, "").slice(0, 200)}`);
    }
    try {
      return PARSER.parse(xml);
    } catch (error) {
      throw fail(0, `this cannot be read as a feed, which may nest ${MAX_DEPTH} levels deep. ${String(error)}`);
    }
  }
}

function lineAt(text: string, place: number): number {
  let line = 1;
  for (let at = 0; at < place; at++) if (text[at] === "\n") line++;
  return line;
}

/** Only an element's own text counts, so the price inside `shipping` is not the item's. */
function cellOf(name: string, elements: unknown[]): string {
  if (name === "product_detail") {
    const parts = ["section_name", "attribute_name", "attribute_value"];
    return elements.map((detail) => parts.map((part) => textIn(below(detail, part)[0])).join(":")).join("\n");
  }
  const texts = elements.map(textIn).filter((text) => text !== "");
  return name === "product_highlight" ? texts.join("\n") : (texts[0] ?? "");
}

function textIn(element: unknown): string {
  const [text] = [element, ...below(element, "#text"), ...below(element, "@_href")].filter(
    (each) => typeof each === "string",
  );
  return text ?? "";
}

/** The elements at the end of a path of names. */
function below(element: unknown, ...[name, ...rest]: string[]): unknown[] {
  if (name === undefined) return [element];
  const children: unknown = typeof element === "object" && element !== null ? Reflect.get(element, name) : undefined;
  return [children ?? []].flat().flatMap((child) => below(child, ...rest));
}
