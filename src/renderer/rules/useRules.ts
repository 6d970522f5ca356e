import { useMutation, useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import type { OutlineStep } from "../../core/finder/outline.ts";
import { counted } from "../../core/text.ts";
import type { Studio } from "../flowchart/studio.ts";
import type { OpenProject } from "../project/openProject.ts";
import { answer, projectApi } from "../shell/api.ts";

type RuleList = NonNullable<ReturnType<typeof useRules>["data"]>;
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
    meta: { background: true },
    queryFn: () => answer(projectApi.rules.personas.$get({ param: { id }, query: { finder } })),
  });
}

export function useChecklist({ id, finder }: OpenProject) {
  return useQuery({
    queryKey: ["checklist", id, finder],
    meta: { background: true },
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

/** By step id: a note for the card of each step that has rules, of its own or on its question's answers. */
export function useRuleMarks({ project, view: { outline } }: Studio): ReadonlyMap<string, string> {
  const rules = useRules(project).data?.rules;
  return useMemo(() => {
    const marks = new Map<string, string>();
    const visit = ({ id, step, question, branches }: OutlineStep) => {
      const own = rules?.filter(
        ({ trigger }) => trigger?.step === step || trigger?.answers?.some(([asked]) => asked === question?.index),
      );
      if (own?.length) marks.set(id, own.length > 1 ? counted(own.length, "rule") : own[0].sentence);
      branches.forEach(visit);
    };
    visit(outline);
    return marks;
  }, [rules, outline]);
}
