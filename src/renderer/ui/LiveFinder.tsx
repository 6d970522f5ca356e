import "../../widget/index.ts";
import { NativeSelect, type NativeSelectProps } from "@mantine/core";
import { useEffect, useEffectEvent, useRef } from "react";
import { languageName } from "../../core/finder/languages.ts";
import type { Bundle } from "../../walk/bundle.ts";
import type { Reply } from "../../walk/walk.ts";
import type { FinderElement } from "../../widget/finderElement.ts";

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "asktree-finder": RefAttributes<FinderElement> & { lang?: string };
    }
  }
}

type Props = { bundle: Bundle; replies: Reply[]; language?: string; onChange: (replies: Reply[]) => void };

/** The widget that ships. Handed a bundle by `show`, it calls no shop and tracks nobody. */
export function LiveFinder({ bundle, replies, language, onChange }: Props) {
  const widget = useRef<FinderElement>(null);
  // Handed its own replies back as a new array, the widget would draw again and lose the focus.
  const own = useRef<Reply[]>(undefined);
  const changed = useEffectEvent((next: Reply[]) => onChange((own.current = next)));

  useEffect(() => {
    if (JSON.stringify(own.current) !== JSON.stringify(replies)) own.current = replies;
    widget.current?.show(bundle, own.current ?? replies);
  }, [bundle, replies]);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    widget.current?.addEventListener("asktree-change", ({ detail }) => changed(detail.replies), { signal });
    for (const type of ["click", "auxclick"]) widget.current?.addEventListener(type, stayHere, { signal });
    return () => listening.abort();
  }, []);

  return <asktree-finder ref={widget} lang={language} />;
}

/** Shown where the finder has more than one language. */
export function PreviewLanguage({
  bundle: { languages = [] },
  onPick,
  ...select
}: NativeSelectProps & { bundle: Bundle; onPick: (language: string) => void }) {
  if (languages.length < 2) return null;
  const data = languages.map((value) => ({ value, label: languageName(value) }));
  return <NativeSelect aria-label="Language" data={data} onChange={({ target }) => onPick(target.value)} {...select} />;
}

/** A product's link leads to the shop, and must not take the app with it. */
function stayHere(event: Event): void {
  if (event.composedPath().some((target) => target instanceof HTMLAnchorElement)) event.preventDefault();
}
