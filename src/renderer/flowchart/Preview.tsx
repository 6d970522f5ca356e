import "../../widget/index.ts";
import { Stack } from "@mantine/core";
import { useEffect, useEffectEvent, useMemo, useRef } from "react";
import type { FinderElement } from "../../widget/finderElement.ts";
import { SimilarCasesLink } from "../cases/SimilarCasesLink.tsx";
import { useCompanions } from "../cases/useCompanions.ts";
import { ReplayShopper } from "../insight/ReplayShopper.tsx";
import type { Studio } from "./studio.ts";

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "asktree-finder": RefAttributes<FinderElement>;
    }
  }
}

/** The widget that ships, on the bundle that ships. */
export function Preview({ studio }: { studio: Studio }) {
  const { project, view, replies, goTo: onChange } = studio;
  const companions = useCompanions(project);
  const bundle = useMemo(() => ({ ...view.bundle, companions }), [view.bundle, companions]);
  const widget = useRef<FinderElement>(null);
  const changed = useEffectEvent(onChange);

  useEffect(() => widget.current?.show(bundle, replies), [bundle, replies]);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    widget.current?.addEventListener("asktree-change", ({ detail }) => changed(detail.replies), { signal });
    // A product's link leads to the shop, and must not take the app with it.
    widget.current?.addEventListener(
      "click",
      (event) => event.composedPath()[0] instanceof HTMLAnchorElement && event.preventDefault(),
      { signal },
    );
    return () => listening.abort();
  }, []);

  return (
    <Stack gap="sm">
      <asktree-finder ref={widget} />
      <ReplayShopper studio={studio} />
      <SimilarCasesLink studio={studio} />
    </Stack>
  );
}
