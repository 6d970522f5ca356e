import { useMutation } from "@tanstack/react-query";
import { useEffect } from "react";
import type { TagChoices } from "../../../core/shop/shop.ts";
import { projectApi } from "../../ui/api.ts";
import { useProject } from "../../ui/project.ts";
import { KEEP_PREVIOUS, post, useGet } from "../../ui/useApi.ts";
import { useAsyncAction } from "../../ui/useAsyncAction.ts";

export type NeedsView = NonNullable<ReturnType<typeof useNeeds>["needs"]>;
export type TagRow = NeedsView["tags"][number];

/** The tags in a project's reviews. They are read once on arrival; after a cancel or a failure, only on request. */
export function useNeeds() {
  const { data: needs, error } = useGet(projectApi.needs, {}, KEEP_PREVIOUS);
  const project = useProject();
  const reading = useMutation({ mutationFn: () => post(project, projectApi.needs.read, {}) });
  const { isIdle, mutate } = reading;
  useEffect(() => {
    if (needs === null && isIdle) mutate();
  }, [needs, isIdle, mutate]);
  return { needs, error: error ?? reading.error, reading };
}

/** `shown` are the tags as they are on screen. */
export function useSaveTagChoices(shown: Pick<TagRow, "choice" | "merged">[]) {
  const project = useProject();
  const choices = shown.flatMap(({ choice, merged }) => [choice, ...merged.map((part) => part.choice)]);
  return useAsyncAction((changes: Partial<TagChoices>) => {
    // A tag that is being added has no name yet.
    const was = choices.filter((choice) => choice.name && changes.tags?.some((tag) => tag.id === choice.id));
    return post(project, projectApi.needs.choices, { was, ...changes });
  });
}
