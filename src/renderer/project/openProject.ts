import { useMutation, useQuery } from "@tanstack/react-query";
import type { TrainRequest } from "../../main/usecases/train.ts";
import { answer, projectApi, type ProjectSummary } from "../shell/api.ts";
import { navigate } from "../shell/route.ts";

/** The project on screen, and the name of the finder that she is looking at. */
export type OpenProject = {
  id: string;
  summary: ProjectSummary;
  finder: string | undefined;
  showFinder: (name: string) => void;
};

export type FinderView = NonNullable<ReturnType<typeof useFinder>["data"]>;

export function useFinder({ id, finder }: OpenProject, enabled = true) {
  return useQuery({
    enabled,
    queryKey: ["finder", id, finder],
    queryFn: () => answer(projectApi.finder.$get({ param: { id }, query: { finder } })),
  });
}

/** Trains, then shows the flowchart. */
export function useTraining({ id, finder, showFinder }: OpenProject) {
  return useMutation({
    mutationFn: (request: Omit<TrainRequest, "path">) =>
      answer(projectApi.train.$post({ param: { id }, json: { finder, ...request } })),
    onSuccess: (done) => {
      if (!done) return;
      showFinder(done.name);
      navigate("projects", id, "flowchart");
    },
  });
}

export function canTrain({ summary }: OpenProject): boolean {
  return summary.counts.products > 0;
}
