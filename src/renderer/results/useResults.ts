import { useQuery } from "@tanstack/react-query";
import { finderQuery, type OpenProject } from "../project/openProject.ts";
import { projectApi } from "../shell/api.ts";

export function useResults(project: OpenProject) {
  return useQuery({ ...finderQuery(project, "visits", projectApi.visits.$get), meta: { background: true } });
}
