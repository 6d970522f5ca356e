import { useMutation, useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import { stepsBelow } from "../../../core/publish/outline.ts";
import { counted } from "../../../core/lib/text.ts";
import type { Studio } from "../../ui/editor.ts";
import { finderQuery, type OpenProject } from "../../ui/openProject.ts";
import { answer, projectApi } from "../../ui/api.ts";

type RuleList = NonNullable<ReturnType<typeof useRules>["data"]>;
export type ListedRule = RuleList["rules"][number];

export function useRules(project: OpenProject) {
  return useQuery(finderQuery(project, "rules", projectApi.rules.$get));
}

export function useRuleDeletion({ id, finder }: OpenProject) {
  return useMutation({
    mutationFn: (rule: string) => answer(projectApi.rules.delete.$post({ param: { id }, json: { finder, id: rule } })),
  });
}

export function usePersonas(project: OpenProject) {
  return useQuery({
    ...finderQuery(project, "rules personas", projectApi.rules.personas.$get),
    meta: { background: true },
  });
}

export function useChecklist(project: OpenProject) {
  return useQuery({
    ...finderQuery(project, "rules checklist", projectApi.rules.checklist.$get),
    meta: { background: true },
  });
}

/** For badges: how many personas fail, and how many findings of the checklist are more than hints. */
export function useAlerts(project: OpenProject): { personas: number; checklist: number } {
  return {
    personas: usePersonas(project).data?.results.filter(({ passed }) => !passed).length ?? 0,
    checklist: useChecklist(project).data?.filter(({ severity }) => severity !== "hint").length ?? 0,
  };
}

/** By step id: a note for the card of each step that has rules, of its own or on its question's answers. */
export function useRuleMarks({ project, view: { outline } }: Studio): ReadonlyMap<string, string> {
  const rules = useRules(project).data?.rules;
  return useMemo(() => {
    const marks = new Map<string, string>();
    for (const { id, step, question } of stepsBelow(outline)) {
      const own = rules?.filter(
        ({ trigger }) => trigger?.step === step || trigger?.answers?.some(([asked]) => asked === question?.index),
      );
      if (own?.length) marks.set(id, own.length > 1 ? counted(own.length, "rule") : own[0].sentence);
    }
    return marks;
  }, [rules, outline]);
}
