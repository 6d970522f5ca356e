import { projectApi } from "../../ui/api.ts";
import { useGet } from "../../ui/useApi.ts";

export function useHistory() {
  return useGet(projectApi.history, {});
}

/** An edit that is made while the last is still being worked out waits for it. */
export const EDIT_QUEUE = { id: "flowchart edits" };
