import { namesOf } from "../../../core/publish/export/slug.ts";
import type { Bundle } from "../../../walk/bundle.ts";
import { page } from "../page.ts";
import type { ExportFiles } from "../writeExport.ts";
import { site, SITE_HEAD } from "./site.ts";

type FrameMessage = { asktree?: "height" | "measure" | "answers"; height?: number; answers?: string } | null;

const HEAD = `<base target="_top" />
    ${SITE_HEAD}
    <script src="asktree-framed.js" defer></script>`;

/** A site whose page is made to be framed: its links leave the frame, and it tells its height. */
export function iframe(bundle: Bundle, finder: string): ExportFiles {
  return site(bundle, {
    page: page(bundle, HEAD, `<asktree-finder src="finder.js"></asktree-finder>`),
    style: "body { display: flow-root; margin: 0; font-family: system-ui, sans-serif; color: #1c2430; }\n",
    ownScripts: {
      "asktree-framed.js": [takeLanguage, tellHeight, tellAnswers].map((code) => `(${code.toString()})();\n`).join(""),
      "asktree-frame.js": `(${followHeight.toString()})(...${JSON.stringify([namesOf(finder).tag, bundle.title])});\n`,
    },
  });
}

// These run in the shopper's browser from their own source text, so they may refer to nothing outside themselves.

/** Inside the frame, which cannot see the language of the page around it. */
function takeLanguage(): void {
  const language = new URLSearchParams(location.search).get("lang");
  if (language) document.querySelector("asktree-finder")?.setAttribute("lang", language);
}

/** Inside the frame. The height is no secret, so any page may receive it. */
function tellHeight(): void {
  const tell = () =>
    parent.postMessage({ asktree: "height", height: document.body.getBoundingClientRect().height }, "*");
  new ResizeObserver(tell).observe(document.body);
  addEventListener("message", ({ data }: MessageEvent<FrameMessage>) => data?.asktree === "measure" && tell());
}

/** Inside the frame. One that a script made has no history to come back to, so the page around it keeps the answers. */
function tellAnswers(): void {
  addEventListener("asktree-remembered", () =>
    parent.postMessage({ asktree: "answers", answers: history.state.asktree.asktree }, "*"),
  );
}

/** On the shop's page. It also defines `tag` as the frame, since Wix lets only a custom element grow. */
function followHeight(tag: string, title: string): void {
  const script = document.currentScript;
  const folder = new URL(".", script instanceof HTMLScriptElement ? script.src : location.href).href;
  const frames = () => [...document.querySelectorAll("iframe")].filter(({ src }) => src.startsWith(folder));
  addEventListener("message", ({ data, source }: MessageEvent<FrameMessage>) => {
    const frame = frames().find(({ contentWindow }) => contentWindow === source);
    if (frame && data?.asktree === "height") frame.style.height = `${Math.ceil(Number(data.height))}px`;
    if (frame?.parentElement?.localName === tag && data?.asktree === "answers" && typeof history.state === "object")
      history.replaceState({ ...history.state, [tag]: data.answers }, "");
  });
  // A frame that loaded before this script has already sent its height.
  for (const frame of frames()) frame.contentWindow?.postMessage({ asktree: "measure" }, "*");

  if (customElements.get(tag)) return;
  customElements.define(
    tag,
    class extends HTMLElement {
      connectedCallback(): void {
        const frame = document.createElement("iframe");
        const answers = history.state?.[tag];
        Object.assign(frame, {
          src: `${folder}index.html${answers ? `#${answers}` : ""}`,
          title,
          allow: "clipboard-write",
        });
        frame.style.cssText = "display:block;width:100%;height:720px;border:0";
        this.style.display = "block";
        this.replaceChildren(frame);
      }
    },
  );
}
