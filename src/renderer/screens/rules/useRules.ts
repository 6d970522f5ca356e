import { useMemo } from "react";
import { counted } from "../../../core/lib/text.ts";
import { stepsBelow } from "../../../core/publish/outline.ts";
import { projectApi } from "../../ui/api.ts";
import type { Editor } from "../../ui/editor.ts";
import { BACKGROUND, useGet } from "../../ui/useApi.ts";

type RuleList = NonNullable<ReturnType<typeof useRules>["data"]>;
export type ListedRule = RuleList["rules"][number];

export function useRules() {
  return useGet(projectApi.rules, {});
}

export function usePersonas() {
  return useGet(projectApi.rules.personas, {}, BACKGROUND);
}

export function useChecklist() {
  return useGet(projectApi.rules.checklist, {}, BACKGROUND);
}

/** For badges: how many personas fail, and how many findings of the checklist are more than hints. */
export function useAlerts(): { personas: number; checklist: number } {
  return {
    personas: usePersonas().data?.results.filter(({ passed }) => !passed).length ?? 0,
    checklist: useChecklist().data?.filter(({ severity }) => severity !== "hint").length ?? 0,
  };
}

/** By step id: a note for the card of each step that has rules, of its own or on its question's answers. */
export function useRuleMarks({ view: { outline } }: Editor): ReadonlyMap<string, string> {
  const rules = useRules().data?.rules;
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
