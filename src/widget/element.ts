type Child = Node | string | false | undefined;

/** Builds DOM from properties and text nodes. Nothing is ever parsed as HTML, so catalog text stays text. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter((child) => child !== false && child !== undefined));
  return node;
}

/** The second click of a double click is ignored: it would land on the next question. */
export function button(className: string, label: string, press: () => void): HTMLButtonElement {
  return element("button", { type: "button", className, onclick: ({ detail }) => detail < 2 && press() }, label);
}
