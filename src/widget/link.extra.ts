import type { Bundle } from "../walk/bundle.ts";
import { followCode } from "../walk/resultLink.ts";
import { element } from "./element.ts";
import { prepare } from "./extraKit.ts";
import { loadExtra } from "./loadExtra.ts";
import { localeOf } from "./locale.ts";
import { addressKey, answersQuery, resultAddress } from "./resultAddress.ts";
import type { Destination, WidgetState } from "./state.ts";
import { withParts } from "./withParts.ts";

export { keptReply } from "../walk/resume.ts";

type Restored = Destination & { open: boolean; explain: (widget: WidgetState) => void };

/** Keeps the answers with this page of the browser's history, so that they are there on coming back from a product. */
export function remember(widget: WidgetState): void {
  const { state } = history;
  // A state that is no object is the page's own, and cannot be added to.
  if (typeof state !== "object") return;
  const query = answersQuery(widget) + (widget.root.querySelector("dialog")?.open ? "&open=1" : "");
  history.replaceState({ ...state, asktree: { ...state?.asktree, [addressKey(widget.host)]: query } }, "");
  dispatchEvent(new Event("asktree-remembered"));
  watchPopUp(widget);
}

/** A pop-up comes back as it was left: open, if the shopper went on to a product from it. */
function watchPopUp(widget: WidgetState): void {
  const dialog = widget.root.querySelector("dialog");
  const again = () => remember(widget);
  if (dialog) Object.assign(dialog, { onclose: again, onclick: again });
}

/** Where the history, or else a link, says that the shopper was: as far as the finder still asks the same. */
export async function restore(host: HTMLElement, bundle: Bundle): Promise<Restored | undefined> {
  const key = addressKey(host);
  const remembered: string | undefined = history.state?.asktree?.[key];
  const query = new URLSearchParams(remembered ?? location.hash.slice(1));
  const code = query.get(key);
  if (code === null) return undefined;

  const text = query.get("words");
  const words = text ? (await loadExtra("words"))?.described(bundle, text) : undefined;
  // Without the typed words, the answers that were read from them would rank otherwise.
  const lost = !!text && !words;
  const follow = () => followCode(bundle, lost ? "" : code);
  const { shadowRoot: root } = host;
  const { texts } = localeOf(bundle, host.closest<HTMLElement>("[lang]")?.lang);
  const find = () => ({ replies: follow().position.turns.map(({ reply }) => reply), words });
  if (root) await withParts({ bundle, root, texts }, (parts) => parts.reach(bundle, find));
  const { position, whole } = follow();
  const changed = lost || !whole || (query.has("done") && position.pending.length > 0);
  const { turns } = words?.carryOn(position) ?? position;
  return {
    replies: turns.map(({ reply }) => reply),
    words,
    open: !remembered || query.has("open"),
    explain(widget) {
      watchPopUp(widget);
      if (changed) widget.root.querySelector("h2")?.before(element("p", "notice", prepare(widget).updated));
      if (!remembered) host.scrollIntoView({ block: "nearest" });
    },
  };
}

/** Shows the link as well, since a frame or a page without https may not write to the clipboard. */
export async function share(widget: WidgetState, tools: HTMLElement): Promise<void> {
  const texts = prepare(widget);
  const value = widget.preview
    ? `${widget.bundle.extras?.shopAddress ?? "…"}#${answersQuery(widget)}`
    : resultAddress(widget);
  const field = element("input", { className: "field", readOnly: true, value, dir: "ltr", ariaLabel: texts.link });
  const status = element("span", { className: "note", role: "status" });
  widget.root.querySelector(".share")?.remove();
  tools.after(element("div", "row share", field, status));
  field.focus();
  field.select();
  try {
    await navigator.clipboard.writeText(value);
    status.textContent = texts.copied;
  } catch {
    status.textContent = texts.link;
  }
}
