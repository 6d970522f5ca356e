import { IconGavel, IconLock, IconScissors, type TablerIcon } from "@tabler/icons-react";
import type { OutlineStep } from "../../core/finder/outline.ts";
import { counted, percent } from "../../core/text.ts";
import { useTraffic } from "../results/useTraffic.ts";
import { useRuleMarks } from "../rules/useRules.ts";
import type { Studio } from "./studio.ts";

export type Mark = { Icon: TablerIcon; text: string };

/** What the chart and the outline say of a step, beside its question and products. */
export type Marks = (step: OutlineStep) => { signs?: Mark[]; traffic?: string };

export const SIGNS = {
  locked: { Icon: IconLock, label: "Locked: learning again leaves it as it is" },
  rules: { Icon: IconGavel, label: "You have rules on this step or its answers" },
  pruned: { Icon: IconScissors, label: "Pruned: the questions end here, until you restore them" },
};

export function useMarks(studio: Studio): Marks {
  const traffic = useTraffic(studio.project);
  const rules = useRuleMarks(studio);
  return ({ id, locked, question }) => {
    const rule = rules.get(id);
    const signs = [
      ...(locked ? [{ Icon: SIGNS.locked.Icon, text: "Locked" }] : []),
      ...(rule ? [{ Icon: SIGNS.rules.Icon, text: rule }] : []),
    ];
    const visits = traffic?.[id];
    const left = visits && question && visits.reached > 0 ? `, ${percent(visits.left / visits.reached)} left` : "";
    return {
      signs: signs.length > 0 ? signs : undefined,
      traffic: visits && counted(visits.reached, "visit") + left,
    };
  };
}

/** What stands in place of a question where the questions end. */
export function endText({ pruned }: OutlineStep): string {
  return pruned ? `Results · ${counted(pruned, "step")} pruned` : "Shows the results";
}
