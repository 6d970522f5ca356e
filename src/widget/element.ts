export type Child = Node | string | false | null | undefined;

/** Builds DOM from properties and text nodes. Nothing is ever parsed as HTML, so catalog text stays text. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> | string,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const node = Object.assign(
    document.createElement(tag),
    typeof properties === "string" ? { className: properties } : properties,
  );
  // So that a shop's own CSS can reach it, as `::part(answer)`.
  if (node.className) node.part.value = node.className;
  for (const child of children) if (child) node.append(child);
  return node;
}

/** The second click of a double click is ignored: it would land on the next question. */
export function button(className: string, press: () => unknown, ...children: Child[]): HTMLButtonElement {
  return element(
    "button",
    { type: "button", className, onclick: ({ detail }) => detail < 2 && void press() },
    ...children,
  );
}

/** A gap in a translation is filled from the finder's first language, which may run the other way. */
export function isolated(text: string): HTMLElement {
  return element("bdi", {}, text);
}

/** Focus moves here when the screen changes, so that a screen reader reads it out. */
export function heading(text: string): HTMLElement {
  return element("h2", { tabIndex: -1 }, isolated(text));
}

export function swatchElement(background: string): HTMLElement {
  const swatch = element("span", "swatch");
  swatch.style.background = background;
  return swatch;
}

/** Unlike a style element, an adopted sheet needs no exception in the host's content security policy. */
export function sheetOf(css: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}
