import { projectApi } from "../../ui/api.ts";
import { BACKGROUND, useGet } from "../../ui/useApi.ts";

export function useResults() {
  return useGet(projectApi.visits, {}, BACKGROUND);
}
