import { useQuery } from "@tanstack/react-query";
import { finderQuery, type OpenProject } from "../../ui/openProject.ts";
import { projectApi } from "../../ui/api.ts";

export function useHistory(project: OpenProject) {
  return useQuery(finderQuery(project, "history", projectApi.history.$get));
}

/** An edit that is made while the last is still being worked out waits for it. */
export const IN_TURN = { id: "flowchart edits" };
