import type { Bundle } from "../walk/bundle.ts";
import { addPart, type Served } from "../walk/parts.ts";
import { advanceWhileKnown } from "../walk/resume.ts";
import { FINDER_TEXTS } from "../walk/texts.ts";
import { type Reply, start, walk } from "../walk/walk.ts";
import { element, sheetOf } from "./element.ts";
import type { FinderDetail, FinderEventName, EventProduct } from "./events.ts";
import { finderView, applyTheme } from "./finderView.ts";
import { loadBundle } from "./loadBundle.ts";
import { homes, loadExtra, track } from "./loadExtra.ts";
import { localeOf, RIGHT_TO_LEFT } from "./locale.ts";
import type { ProductTile } from "./productView.ts";
import { marketRate } from "./shopify.ts";
import { answeredIn } from "./answered.ts";
import type { Destination, WidgetState } from "./state.ts";
import { withParts } from "./withParts.ts";
import css from "./widget.css?inline";

declare global {
  interface HTMLElementTagNameMap {
    "asktree-finder": FinderElement;
  }
}

const loadResults = async (bundle: Bundle) => (await loadExtra("results"))?.ready(bundle);
const isLinked = () => location.hash.startsWith("#asktree");

/** `<asktree-finder src="finder.js">`. Its whole state is the replies so far, and any words typed. */
export class FinderElement extends HTMLElement {
  static observedAttributes = ["src", "lang"];

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #finder = element("div", "finder");
  readonly #frame = element("div", "frame", this.#finder);
  readonly #layout = sheetOf("");
  #widget?: WidgetState;
  #cards: ProductTile[] = [];
  #preview = false;
  #relabel?: WidgetState["relabel"];
  #arriveAgain?: () => Promise<void>;

  connectedCallback(): void {
    this.#root.adoptedStyleSheets = [sheetOf(css), this.#layout, ...this.#root.adoptedStyleSheets.slice(2)];
    this.#root.replaceChildren(this.#frame);
    addEventListener("hashchange", this.#followLink);
  }

  disconnectedCallback(): void {
    removeEventListener("hashchange", this.#followLink);
  }

  attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    if (value === before) return;
    if (name === "src" && value) this.#load(value).catch(() => this.#apologise());
    else if (this.#widget) this.#draw(this.#widget.bundle, this.#widget);
  }

  /** Shows a preview of the finder as it stands after `replies`. It calls no shop, and leaves the address alone. */
  show(bundle: Bundle, replies: Reply[]): void {
    if (bundle === this.#widget?.bundle && replies === this.#widget.replies) return;
    this.#preview = true;
    if (!this.#finder.parentNode) this.#frame.replaceChildren(this.#finder);
    const focused = this.#root.activeElement;
    this.#draw(bundle, { replies });
    if (focused) this.#root.querySelector("h2")?.focus({ preventScroll: true });
  }

  async #load(src: string): Promise<void> {
    const loaded = await loadBundle(src);
    if (src !== this.getAttribute("src")) return;
    homes.add(src[0] !== "#" && new URL(src, document.baseURI).href);
    this.#frame.replaceChildren();
    const bundle: Served | undefined = await track(this, loaded);
    if (!bundle) return;
    if (bundle.rest) Object.assign(bundle, await loadBundle(bundle.rest));
    if (bundle.parts) {
      addPart(bundle, bundle.parts.first);
      this.#finder.addEventListener("pointerover", async () => (await loadExtra("parts"))?.lookAhead(bundle), {
        once: true,
      });
    }
    this.#arriveAgain = () => this.#arrive(src, bundle);
    await this.#arriveAgain();
  }

  /** A link to this very page loads nothing. */
  readonly #followLink = () => isLinked() && void this.#arriveAgain?.().catch(() => this.#apologise());

  /** Puts the finder on the page: at its start, or where a link or the browser's history says that the shopper was. */
  async #arrive(src: string, bundle: Bundle): Promise<void> {
    const kept = history.state?.asktree || isLinked();
    if (kept || !start(bundle).pending[0]) await loadResults(bundle);
    if (bundle.look?.openingScreen) await loadExtra("welcome");
    const label = this.getAttribute("popup");
    const popup = label !== null && (await loadExtra("popup"));
    const market = marketRate() !== 1 && bundle.extras?.platform === "shopify" && (await loadExtra("shop"));
    this.#relabel = market ? market.inMarketCurrency : undefined;
    const restored = kept ? await (await loadExtra("link"))?.restore(this, bundle) : undefined;
    if (src !== this.getAttribute("src") || (bundle === this.#widget?.bundle && !restored)) return;

    const widget = this.#draw(bundle, restored ?? { replies: [] });
    const announce = () => this.#announce("start");
    if (popup) {
      const opener = popup.popUp(widget, label, this.#frame, this.#finder, announce);
      if (restored?.open) opener.click();
    } else {
      this.#frame.replaceChildren(this.#finder);
      announce();
    }
    restored?.explain(widget);
  }

  #apologise(): void {
    this.#frame.replaceChildren(element("p", {}, (this.#widget?.texts ?? FINDER_TEXTS).unavailable));
  }

  #draw(bundle: Bundle, { replies, words, later }: Destination, draft?: string): WidgetState {
    const locale = localeOf(bundle, (this.#preview ? this : this.closest<HTMLElement>("[lang]"))?.lang);
    const widget: WidgetState = {
      ...locale,
      host: this,
      root: this.#root,
      bundle,
      replies,
      words,
      later,
      draft,
      position: walk(bundle, replies),
      preview: this.#preview,
      shop: bundle.extras?.shopAddress ?? this.getAttribute("shop") ?? undefined,
      relabel: this.#relabel,
      shapes: this.#widget?.shapes ?? [],
      gone: new Set(),
      missing: new Set(),
      answer: (move) => this.#answer(widget, move).catch(() => this.#apologise()),
      back: (move, typed) => this.#moved("back", this.#draw(bundle, move, typed)),
      emit: (name, products) => this.#emit(name, products),
    };
    const drawn = finderView((this.#widget = widget));
    this.#cards = drawn.cards;
    this.#finder.replaceChildren(globalThis.Asktree?.welcome?.cover(widget, drawn) ?? drawn.view);
    applyTheme(this.#frame, bundle.look);
    this.#layout.replaceSync(bundle.look?.css ?? "");
    if (locale.language)
      Object.assign(this.#frame, { lang: locale.language, dir: RIGHT_TO_LEFT.test(locale.language) ? "rtl" : "ltr" });
    return widget;
  }

  async #answer(from: WidgetState, { replies, words, later = [] }: Destination): Promise<void> {
    const { bundle } = from;
    const link = later[0] && (await loadExtra("link"));
    const find = () => {
      const { turns, pending } = advanceWhileKnown(bundle, walk(bundle, replies), (position) => {
        const read = words?.reply(position);
        return read === undefined ? link?.keptReply(bundle, position, later) : read;
      });
      return { replies: turns.map(({ reply }) => reply), words, pending };
    };
    // Fetched from the first answer on, so that the last seldom waits for it.
    void loadResults(bundle);
    await withParts(from, (parts) => parts.reach(bundle, find));
    const to = find();
    if (!to.pending[0]) await loadResults(bundle);
    // The shopper may have pressed again while something was on its way.
    if (from !== this.#widget) return;
    this.#moved("answer", this.#draw(bundle, to));
  }

  #moved(name: FinderEventName, widget: WidgetState): void {
    this.#finder.firstElementChild?.classList.add("moved");
    this.#root.querySelector("h2")?.focus();
    this.#announce(name);
    void this.#emit("change");
    if (!widget.preview) void loadExtra("link").then((link) => link?.remember(widget));
  }

  #announce(name: FinderEventName): void {
    const shown = this.#cards.map((card) => card.shown());
    void this.#emit(name, shown);
    if (!this.#widget?.position.pending[0]) void this.#emit("results", shown);
  }

  #emit(name: FinderEventName, products: EventProduct[] = []): Promise<unknown>[] {
    const widget = this.#widget;
    const work: Promise<unknown>[] = [];
    if (widget) {
      const { bundle, replies, position } = widget;
      const answers = answeredIn(widget, position.turns);
      const detail: FinderDetail = { bundle, position, replies, answers, products, waitUntil: (one) => work.push(one) };
      this.dispatchEvent(new CustomEvent(`asktree-${name}`, { bubbles: true, detail }));
    }
    return work;
  }
}
