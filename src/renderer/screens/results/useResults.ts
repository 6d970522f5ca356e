import { useQuery } from "@tanstack/react-query";
import { finderQuery, type OpenProject } from "../../ui/openProject.ts";
import { projectApi } from "../../ui/api.ts";

export function useResults(project: OpenProject) {
  return useQuery({ ...finderQuery(project, "visits", projectApi.visits.$get), meta: { background: true } });
}
