import { IconAlertTriangle, IconGavel, IconLock, IconScissors, type TablerIcon } from "@tabler/icons-react";
import { useMemo } from "react";
import type { OutlineStep } from "../../core/finder/outline.ts";
import { counted, percent } from "../../core/text.ts";
import { restsOnFew } from "../insight/restsOnFew.ts";
import { useTraffic } from "../results/useTraffic.ts";
import { useRuleMarks } from "../rules/useRules.ts";
import { countsBelow } from "./stepTree.ts";
import type { Frame } from "./useStudio.ts";

export type Mark = { Icon: TablerIcon; text: string };

/** What the chart and the outline say of a step, beside its question and products. `going` counts the greyed steps that its fold hides. */
export type Marks = (step: OutlineStep) => { signs?: Mark[]; traffic?: string; going?: string };

export const SIGNS = {
  locked: { Icon: IconLock, label: "Locked: learning again leaves it as it is" },
  rules: { Icon: IconAlertTriangle, IconGavel, label: "You have rules on this step or its answers" },
  few: { Icon: IconAlertTriangle, label: "Few shoppers came this way, so what it shows may be chance" },
  pruned: { Icon: IconScissors, label: "Pruned: the questions end here, until you restore them" },
};

export function useMarks(frame: Frame): Marks {
  const { project, view, tree, greyed, unfolded } = frame;
  const greyedBelow = useMemo(() => countsBelow(tree, greyed), [tree, greyed]);
  const traffic = useTraffic(project);
  const rules = useRuleMarks(frame);
  return (step) => {
    const { id, locked, question } = step;
    const hidden = unfolded.has(id) || greyed.has(id) ? 0 : greyedBelow.get(id);
    const rule = rules.get(id);
    const signs = [
      ...(locked ? [{ Icon: SIGNS.locked.Icon, text: "Locked" }] : []),
      ...(rule ? [{ Icon: SIGNS.rules.Icon, text: rule }] : []),
      ...(restsOnFew(view, step) ? [{ Icon: SIGNS.few.Icon, text: "Few shoppers" }] : []),
    ];
    const visits = traffic?.[id];
    const stopping =
      visits && question && visits.reached > 0 ? `, ${percent(visits.left / visits.reached)} stop here` : "";
    return {
      signs: signs.length > 0 ? signs : undefined,
      going: hidden ? `${hidden.toLocaleString("en")} would go` : undefined,
      traffic: visits && counted(visits.reached, "visit") + stopping,
    };
  };
}

/** What stands in place of a question where the questions end. */
export function endText({ pruned }: OutlineStep): string {
  return pruned ? `Results · ${counted(pruned, "step")} pruned` : "Shows the results";
}
