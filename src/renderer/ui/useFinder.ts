import { projectApi } from "./api.ts";
import { useProject } from "./project.ts";
import { navigate, useRoute } from "./route.ts";
import { useGet, usePost } from "./useApi.ts";

export type FinderView = NonNullable<ReturnType<typeof useFinder>["data"]>;

export function useFinder(enabled = true) {
  const { id, finder } = useProject();
  return useGet(projectApi.finder, {}, { enabled, queryKey: ["finder", id, finder] });
}

/** Trains, then shows the questions, unless it was asked for in the flowchart. */
export function useTraining() {
  const { id, showFinder } = useProject();
  const [, , tab] = useRoute();
  return usePost(projectApi.train, {
    onSuccess(done) {
      if (!done) return;
      showFinder(done.name);
      navigate("projects", id, tab === "flowchart" ? tab : "questions");
    },
  });
}
