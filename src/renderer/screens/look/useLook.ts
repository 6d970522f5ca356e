import { useQuery } from "@tanstack/react-query";
import type { InferRequestType } from "hono/client";
import { finderQuery, type OpenProject } from "../../ui/openProject.ts";
import { answer, projectApi } from "../../ui/api.ts";

export type LookView = NonNullable<ReturnType<typeof useLook>["data"]>;
export type LookChange = InferRequestType<typeof projectApi.look.$post>["json"]["look"];
export type ExtrasChange = InferRequestType<typeof projectApi.look.extras.$post>["json"]["extras"];

export function useLook(project: OpenProject) {
  return useQuery(finderQuery(project, "look", projectApi.look.$get));
}

export function saveLook({ id, finder }: OpenProject, look: LookChange) {
  return answer(projectApi.look.$post({ param: { id }, json: { finder, look } }));
}

export function saveExtras({ id, finder }: OpenProject, extras: ExtrasChange, was?: ExtrasChange["email"]) {
  return answer(projectApi.look.extras.$post({ param: { id }, json: { finder, extras, was } }));
}
