import { useMutation, useQuery } from "@tanstack/react-query";
import type { OpenProject } from "../project/openProject.ts";
import { answer, projectApi } from "../shell/api.ts";

export type RuleList = NonNullable<ReturnType<typeof useRules>["data"]>;
export type ListedRule = RuleList["rules"][number];

export function useRules({ id, finder }: OpenProject) {
  return useQuery({
    queryKey: ["rules", id, finder],
    queryFn: () => answer(projectApi.rules.$get({ param: { id }, query: { finder } })),
  });
}

export function useRuleDeletion({ id, finder }: OpenProject) {
  return useMutation({
    mutationFn: (rule: string) => answer(projectApi.rules.delete.$post({ param: { id }, json: { finder, id: rule } })),
  });
}

export function usePersonas({ id, finder }: OpenProject) {
  return useQuery({
    queryKey: ["personas", id, finder],
    queryFn: () => answer(projectApi.rules.personas.$get({ param: { id }, query: { finder } })),
  });
}

export function useChecklist({ id, finder }: OpenProject) {
  return useQuery({
    queryKey: ["checklist", id, finder],
    queryFn: () => answer(projectApi.rules.checklist.$get({ param: { id }, query: { finder } })),
  });
}

/** For badges: how many personas fail, and how many findings of the checklist are more than hints. */
export function useAlerts(project: OpenProject): { personas: number; checklist: number } {
  return {
    personas: usePersonas(project).data?.results.filter(({ passed }) => !passed).length ?? 0,
    checklist: useChecklist(project).data?.filter(({ severity }) => severity !== "hint").length ?? 0,
  };
}
