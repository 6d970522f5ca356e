import { type QueryKey, useMutation, useQuery } from "@tanstack/react-query";
import type { TrainRequest } from "../../main/usecases/train.ts";
import { answer, type Answered, projectApi, type ProjectSummary } from "./api.ts";
import { navigate } from "./route.ts";

/** The project on screen, and the name of the finder that she is looking at. */
export type OpenProject = {
  id: string;
  summary: ProjectSummary;
  finder: string | undefined;
  showFinder: (name: string) => void;
};

export type FinderView = NonNullable<ReturnType<typeof useFinder>["data"]>;

type Get<Data> = (request: { param: { id: string }; query: { finder?: string } }) => Promise<Answered<Data>>;

/** The options of a query that asks about the finder on screen, and nothing else. */
export function finderQuery<Data>(
  { id, finder }: OpenProject,
  name: string,
  get: Get<Data>,
): { queryKey: QueryKey; queryFn: () => Promise<Data> } {
  return { queryKey: [name, id, finder], queryFn: () => answer(get({ param: { id }, query: { finder } })) };
}

export function useFinder(project: OpenProject, enabled = true) {
  return useQuery({ enabled, ...finderQuery(project, "finder", projectApi.finder.$get) });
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
