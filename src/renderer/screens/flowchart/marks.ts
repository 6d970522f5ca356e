import { useMemo } from "react";
import type { OutlineStep } from "../../../core/publish/outline.ts";
import { counted, percent } from "../../../core/lib/text.ts";
import { restsOnFew } from "../insight/restsOnFew.ts";
import { useTraffic } from "../results/useTraffic.ts";
import { useRuleMarks } from "../rules/useRules.ts";
import { countsBelow } from "../../ui/stepTree.ts";
import type { Frame } from "./useEditorState.ts";

/**
 * What the chart and the outline say of a step, beside its question and products. `going` counts the greyed steps that
 * its fold hides. All are plain texts, so that a row whose marks are the same is not drawn again.
 */
export type StepMarks = Partial<Record<"locked" | "rules" | "few" | "traffic" | "going", string>>;

export type Marks = (step: OutlineStep) => StepMarks;

export function useMarks(frame: Frame): Marks {
  const { project, view, tree, greyed, unfolded } = frame;
  const greyedBelow = useMemo(() => countsBelow(tree, greyed), [tree, greyed]);
  const traffic = useTraffic(project);
  const rules = useRuleMarks(frame);
  return (step) => {
    const { id, locked, question } = step;
    const hidden = unfolded.has(id) || greyed.has(id) ? 0 : greyedBelow.get(id);
    const visits = traffic?.[id];
    const stopping = question && visits?.reached ? `, ${percent(visits.left / visits.reached)} stop here` : "";
    return {
      locked: locked ? "Locked" : undefined,
      rules: rules.get(id),
      few: restsOnFew(view, step) ? "Few shoppers" : undefined,
      traffic: visits && counted(visits.reached, "visit") + stopping,
      going: hidden ? `${hidden.toLocaleString("en")} would go` : undefined,
    };
  };
}

/** What stands in place of a question where the questions end. */
export function endText({ pruned }: OutlineStep): string {
  return pruned ? `Results · ${counted(pruned, "step")} pruned` : "Shows the results";
}
