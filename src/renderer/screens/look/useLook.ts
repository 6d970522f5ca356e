import type { InferRequestType } from "hono/client";
import { projectApi } from "../../ui/api.ts";
import type { OpenProject } from "../../ui/project.ts";
import { post, useGet } from "../../ui/useApi.ts";

export type LookView = NonNullable<ReturnType<typeof useLook>["data"]>;
export type LookChange = InferRequestType<typeof projectApi.look.$post>["json"]["look"];

export function useLook() {
  return useGet(projectApi.look, {});
}

export function saveLook(project: OpenProject, look: LookChange) {
  return post(project, projectApi.look, { look });
}
