import { IconGavel, IconLock, IconScissors, type TablerIcon } from "@tabler/icons-react";
import type { OutlineStep } from "../../core/finder/outline.ts";
import { counted, percent } from "../../core/text.ts";
import { useTraffic } from "../results/useTraffic.ts";
import { useRules } from "../rules/useRules.ts";
import { rulesAt } from "./ruleMarks.ts";
import type { Frame } from "./useStudio.ts";

export type Mark = { Icon: TablerIcon; text: string };

/** What the chart and the outline say of a step, beside its question and products. */
export type Marks = (step: OutlineStep) => { signs?: Mark[]; traffic?: string };

export const SIGNS = {
  locked: { Icon: IconLock, label: "Locked: learning again leaves it as it is" },
  rules: { Icon: IconGavel, label: "A rule of yours holds from here on" },
  pruned: { Icon: IconScissors, label: "Pruned: the questions end here, until you restore them" },
};

export function useMarks({ project, view, tree }: Frame): Marks {
  const traffic = useTraffic(project);
  const rules = useRules(project).data?.rules ?? [];
  return (step) => {
    const { id, locked, question } = step;
    const said = rulesAt(view.bundle, rules, step, tree.parents.get(id)).map(({ sentence }) => sentence);
    const signs = [
      ...(locked ? [{ Icon: SIGNS.locked.Icon, text: "Locked" }] : []),
      ...(said.length > 0 ? [{ Icon: SIGNS.rules.Icon, text: said.join("\n") }] : []),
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
