import { useQuery } from "@tanstack/react-query";
import { finderQuery, type OpenProject } from "../project/openProject.ts";
import { projectApi } from "../shell/api.ts";

export function useHistory(project: OpenProject) {
  return useQuery(finderQuery(project, "history", projectApi.history.$get));
}
