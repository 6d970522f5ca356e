import { vi } from "vitest";

const PATIENCE = { timeout: 20_000, interval: 50 };

/** Uses the finder on a browser's page as a shopper does, with the mouse and by what things are called. */
export function shopperIn(browser) {
  const inPage = (work, ...given) =>
    browser.evaluate(`(${work})(document.querySelector("asktree-finder")?.shadowRoot, ...${JSON.stringify(given)})`);
  return {
    inPage,
    /** The texts, or else this attribute, of what is shown and fits the selector. */
    read: (selector, attribute) =>
      inPage(
        (root, wanted, name) =>
          [...(root?.querySelectorAll(wanted) ?? [])]
            .filter((each) => each.checkVisibility())
            .map((each) => (name ? each.getAttribute(name) : each.textContent)),
        selector,
        attribute,
      ),
    /** The elements that are laid out otherwise once the styles are applied afresh. WebKit misses changes to a `:has()`. */
    stale: () => inPage(staleIn),
    /** Waits for each control whose name begins so to stand still and uncovered, and clicks it. */
    async press(...names) {
      for (const name of names) await browser.click(...(await vi.waitFor(() => inPage(centreOf, name), PATIENCE)));
    },
  };
}

async function centreOf(root, name) {
  const controls = [...root.querySelectorAll("button, a, label, textarea")].filter((each) => each.checkVisibility());
  const nameOf = (control) => (control.ariaLabel ?? control.textContent).trim();
  const control =
    controls.find((each) => nameOf(each) === name) ?? controls.find((each) => nameOf(each).startsWith(name));
  if (!control) throw new Error(`There is no "${name}" among: ${controls.map(nameOf).join("; ")}`);
  control.scrollIntoView({ block: "center", behavior: "instant" });
  const centre = () => {
    const { x, y, width, height } = control.getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  };
  const before = centre();
  await new Promise((resolve) => setTimeout(resolve, 100));
  if (centre().join() !== before.join() || !control.contains(root.elementFromPoint(...before)))
    throw new Error(`"${name}" is moving or covered.`);
  return before;
}

function staleIn(root) {
  const elements = [...root.querySelectorAll("*")];
  const layouts = () =>
    elements.map((each) => {
      const { display, flexDirection, flexWrap, gridTemplateColumns, fontWeight } = getComputedStyle(each);
      return [display, flexDirection, flexWrap, gridTemplateColumns, fontWeight].join();
    });
  const [before, sheets] = [layouts(), [...root.adoptedStyleSheets]];
  root.adoptedStyleSheets = [];
  root.adoptedStyleSheets = sheets;
  return layouts().flatMap((layout, at) => (layout === before[at] ? [] : elements[at].cloneNode().outerHTML));
}
