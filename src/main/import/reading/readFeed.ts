import { XMLParser, XMLValidator } from "fast-xml-parser";
import { InputError } from "../../../core/inputError.ts";
import { MAX_DEPTH } from "../limits.ts";

/** The items of a Google Merchant feed, RSS or Atom, under the headers that its TSV form would have. */
export function readFeed(file: string, text: string): Map<string, string>[] {
  const document = parse(file, text.trimStart());
  const items = [...below(document, "rss", "channel", "item"), ...below(document, "feed", "entry")];
  if (items.length === 0) throw new InputError(`${file} is not a Google Merchant feed: it has no items.`);
  return items.map((item) => {
    const cells = Object.keys(item ?? {}).map((name): [string, string] => [name, cellOf(name, below(item, name))]);
    return new Map([["id", ""], ["title", ""], ["image_link", ""], ...cells]);
  });
}

function parse(file: string, text: string): unknown {
  if (text.includes("<!ENTITY")) throw new InputError(`${file} declares its own XML entities, which a feed may not.`);
  const check = XMLValidator.validate(text);
  if (check !== true)
    throw new InputError(`${file}, line ${check.err.line}: the XML is broken. ${check.err.msg.slice(0, 200)}`);
  try {
    return new XMLParser({
      removeNSPrefix: true,
      parseTagValue: false,
      htmlEntities: true,
      processEntities: { maxTotalExpansions: Infinity, maxExpandedLength: Infinity },
      ignoreAttributes: (name) => name !== "href",
      maxNestedTags: MAX_DEPTH,
    }).parse(text);
  } catch (error) {
    throw new InputError(`${file} cannot be read as a feed, which may nest ${MAX_DEPTH} levels deep. ${String(error)}`);
  }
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
