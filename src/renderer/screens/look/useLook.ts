import type { InferRequestType } from "hono/client";
import { projectApi } from "../../ui/api.ts";
import type { OpenProject } from "../../ui/project.ts";
import { post, useGet, usePost } from "../../ui/useApi.ts";

export type LookView = NonNullable<ReturnType<typeof useLook>["data"]>;
export type LookChange = InferRequestType<typeof projectApi.look.$post>["json"]["look"];

export function useLook() {
  return useGet(projectApi.look, {});
}

export function saveLook(project: OpenProject, look: LookChange) {
  return post(project, projectApi.look, { look });
}

/** The settings with a change that is on its way, and the props of a switch for one of them. */
export function useExtras({ extras }: LookView) {
  const { mutate, error, isPending, variables } = usePost(projectApi.look.extras);
  const change = (changed: NonNullable<typeof variables>["extras"]) => mutate({ extras: changed });
  const shown = { ...extras, ...(isPending && variables.extras) };
  const toggle = (
    name: "cart" | "compare" | "ownWords" | "bags" | "stars" | "wasPrice" | "colourways" | "variety",
    possible = true,
  ) => ({
    checked: possible && shown[name],
    disabled: !possible,
    onChange: () => change({ [name]: !shown[name] }),
  });
  return { shown, change, toggle, error };
}
