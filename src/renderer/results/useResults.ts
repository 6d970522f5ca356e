import { useQuery } from "@tanstack/react-query";
import type { OpenProject } from "../project/openProject.ts";
import { answer, projectApi } from "../shell/api.ts";

export function useResults({ id, finder }: OpenProject) {
  return useQuery({
    queryKey: ["results", id, finder],
    queryFn: () => answer(projectApi.visits.$get({ param: { id }, query: { finder } })),
    meta: { background: true },
  });
}
