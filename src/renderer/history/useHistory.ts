import { useQuery } from "@tanstack/react-query";
import type { OpenProject } from "../project/openProject.ts";
import { answer, projectApi } from "../shell/api.ts";

export function useHistory({ id, finder }: OpenProject) {
  return useQuery({
    queryKey: ["history", id, finder],
    queryFn: () => answer(projectApi.history.$get({ param: { id }, query: { finder } })),
  });
}
