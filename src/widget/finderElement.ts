import type { Bundle } from "../walk/bundle.ts";
import { cheapestOffers } from "../walk/fitting.ts";
import { rank } from "../walk/rank.ts";
import { type Reply, walk } from "../walk/walk.ts";
import { button, element } from "./element.ts";
import { loadBundle } from "./loadBundle.ts";
import { productView } from "./productView.ts";
import { heading, questionView } from "./questionView.ts";
import css from "./widget.css?inline";

declare global {
  interface HTMLElementTagNameMap {
    "asktree-finder": FinderElement;
  }
  interface HTMLElementEventMap {
    "asktree-change": CustomEvent<{ replies: Reply[] }>;
  }
}

const PAGE = 4;

/** `<asktree-finder src="finder.js">`. Its whole state is the list of replies so far. */
export class FinderElement extends HTMLElement {
  static observedAttributes = ["src"];

  readonly #root = this.attachShadow({ mode: "open" });
  #replies?: readonly Reply[];
  #bundle?: Bundle;

  connectedCallback(): void {
    // Unlike a style element, an adopted sheet needs no exception in the host's content security policy.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    this.#root.adoptedStyleSheets = [sheet];
  }

  async attributeChangedCallback(_name: string, before: string | null, src: string | null): Promise<void> {
    if (!src || src === before) return;
    const bundle = await loadBundle(src);
    if (src !== this.getAttribute("src")) return;
    if (bundle) this.show(bundle, []);
    else this.#root.replaceChildren(element("p", {}, "Sorry, the product finder is not available right now."));
  }

  /** Shows the finder as it stands after `replies`. */
  show(bundle: Bundle, replies: readonly Reply[]): void {
    if (bundle === this.#bundle && replies === this.#replies) return;
    this.#bundle = bundle;
    this.#replies = replies;
    const position = walk(bundle, replies);
    const { turns, pending } = position;
    const [screen] = pending;
    const go = (next: Reply[]) => {
      this.show(bundle, next);
      this.#root.getElementById("heading")?.focus();
      this.dispatchEvent(new CustomEvent("asktree-change", { bubbles: true, detail: { replies: next } }));
    };

    const fitting = cheapestOffers(bundle, position.offers);
    const list = element("ol", {});
    const addPage = () => {
      const added = rank(bundle, position, list.children.length + PAGE)
        .slice(list.children.length)
        .map((product) => productView(bundle.products[product], fitting.get(product)?.price, bundle.currency));
      list.append(...added);
      more.hidden = list.children.length >= fitting.size;
      return added;
    };
    const more = button("quiet", "Show more", () => addPage()[0].focus());
    addPage();

    const informed = turns.some(({ reply }) => reply);
    this.#root.replaceChildren(
      element(
        "div",
        { className: "finder" },
        element(
          "div",
          { className: "bar" },
          screen && element("span", { className: "note" }, `Question ${turns.length + 1}`),
          turns.length > 0 && button("link", "Back", () => go(replies.slice(0, -1))),
          turns.length > 0 && button("link", "Start over", () => go([])),
        ),
        screen
          ? questionView(bundle, position, (reply) => go([...replies, reply]))
          : heading(informed ? "Your best matches" : "Our favourites"),
        screen && element("h3", {}, informed ? "Best matches so far" : "Our favourites"),
        list,
        more,
        bundle.madeUp && element("p", { className: "note" }, "This shop, its products and its shoppers are made up."),
      ),
    );
  }
}
