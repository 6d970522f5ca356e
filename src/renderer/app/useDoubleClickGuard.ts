import { useWindowEvent } from "@mantine/hooks";
import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useRef } from "react";

/**
 * Drops the second click of a double click whose first started an action. The action may be over by then, and another
 * row may have moved under the pointer. A button marked `data-repeatable`, such as Undo, takes every click.
 */
export function useDoubleClickGuard(): void {
  const mutations = useQueryClient().getMutationCache();
  const started = useRef(false);
  useEffect(
    () =>
      mutations.subscribe(({ type }) => {
        if (type === "added") started.current = true;
      }),
    [mutations],
  );
  useWindowEvent(
    "click",
    (event) => {
      if (event.detail <= 1) started.current = false;
      if (!started.current || (event.target instanceof Element && event.target.closest("[data-repeatable]"))) return;
      event.preventDefault();
      event.stopPropagation();
    },
    true,
  );
}
