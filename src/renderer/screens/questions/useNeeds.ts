import { useMutation, useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { finderQuery, type OpenProject } from "../../ui/openProject.ts";
import { answer, projectApi } from "../../ui/api.ts";
import type { TagChoices } from "../../../core/shop/shop.ts";

export type Needs = NonNullable<ReturnType<typeof useNeeds>["needs"]>;
export type TagRow = Needs["tags"][number];

/** The tags in a project's reviews. They are read once on arrival; after a cancel or a failure, only if she asks. */
export function useNeeds(project: OpenProject) {
  const { id, finder } = project;
  const { data: needs, error } = useQuery(finderQuery(project, "needs", projectApi.needs.$get));
  const reading = useMutation({
    mutationFn: () => answer(projectApi.needs.read.$post({ param: { id }, json: { finder } })),
  });
  const { isIdle, mutate } = reading;
  useEffect(() => {
    if (needs === null && isIdle) mutate();
  }, [needs, isIdle, mutate]);
  return { needs, error: error ?? reading.error, reading };
}

/** `shown` are the tags as she sees them. */
export function useChoosing({ id, finder }: OpenProject, shown: Pick<TagRow, "choice" | "merged">[]) {
  const choices = shown.flatMap(({ choice, merged }) => [choice, ...merged.map((part) => part.choice)]);
  return useMutation({
    mutationFn: (changes: Partial<TagChoices>) => {
      // A tag that she is adding has no name yet.
      const was = choices.filter((choice) => choice.name && changes.tags?.some((tag) => tag.id === choice.id));
      return answer(projectApi.needs.choices.$post({ param: { id }, json: { finder, was, ...changes } }));
    },
  });
}
