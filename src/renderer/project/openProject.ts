import { useMutation, useQuery } from "@tanstack/react-query";
import type { Settings } from "../../core/finder/settings.ts";
import { answer, projectApi, type ProjectSummary } from "../shell/api.ts";
import { navigate } from "../shell/route.ts";

/** The project on screen, and the name of the finder that she is looking at. */
export type OpenProject = { id: string; summary: ProjectSummary; finder: string | undefined };

export type FinderView = NonNullable<ReturnType<typeof useFinder>["data"]>;

export function useFinder({ id, finder }: OpenProject) {
  return useQuery({
    queryKey: ["finder", id, finder],
    queryFn: () => answer(projectApi.finder.$get({ param: { id }, query: { finder } })),
  });
}

/** Trains, then shows the flowchart. */
export function useTraining({ id, finder }: OpenProject) {
  return useMutation({
    mutationFn: (settings: Partial<Settings>) =>
      answer(projectApi.train.$post({ param: { id }, json: { finder, ...settings } })),
    onSuccess: (done) => done && navigate("projects", id, "flowchart"),
  });
}

export function canTrain({ summary }: OpenProject): boolean {
  return summary.counts.reviews + summary.counts.orders > 0;
}
