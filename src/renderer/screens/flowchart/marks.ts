import { useMemo } from "react";
import { counted, percent } from "../../../core/lib/text.ts";
import type { OutlineStep } from "../../../core/publish/outline.ts";
import { countsBelow } from "../../ui/stepTree.ts";
import { restsOnFew } from "../insight/restsOnFew.ts";
import { useResults } from "../results/useResults.ts";
import { useRuleMarks } from "../rules/useRules.ts";
import type { EditorState } from "./useEditorState.ts";

/**
 * What the chart and the outline say of a step, beside its question and products. `greyedNote` counts the greyed steps that
 * its fold hides. All are plain texts, so that a row whose marks are the same is not drawn again.
 */
export type StepMarks = Partial<Record<"locked" | "rules" | "few" | "traffic" | "greyedNote", string>>;

export type MarksOfStep = (step: OutlineStep) => StepMarks;

export function useMarks(editor: EditorState): MarksOfStep {
  const { view, tree, greyed, unfolded } = editor;
  const greyedBelow = useMemo(() => countsBelow(tree, greyed), [tree, greyed]);
  const visited = useResults().data?.traffic?.steps;
  const traffic = useMemo(() => new Map(visited?.map((step) => [step.id, step])), [visited]);
  const rules = useRuleMarks(editor);
  return (step) => {
    const { id, locked, question } = step;
    const hidden = unfolded.has(id) || greyed.has(id) ? 0 : greyedBelow.get(id);
    const visits = traffic.get(id);
    const stopping = question && visits?.reached ? `, ${percent(visits.left / visits.reached)} stop here` : "";
    return {
      locked: locked ? "Locked" : undefined,
      rules: rules.get(id),
      few: restsOnFew(view, step) ? "Few shoppers" : undefined,
      traffic: visits && counted(visits.reached, "visit") + stopping,
      greyedNote: hidden ? `${hidden.toLocaleString("en")} would go` : undefined,
    };
  };
}

/** What stands in place of a question where the questions end. */
export function endText({ pruned }: OutlineStep): string {
  return pruned ? `Results · ${counted(pruned, "step")} pruned` : "Shows the results";
}
