import { IconLock, IconScissors, type TablerIcon } from "@tabler/icons-react";
import type { OutlineStep } from "../../core/finder/outline.ts";
import { counted, percent } from "../../core/text.ts";
import { useTraffic } from "../results/useTraffic.ts";
import type { Studio } from "./studio.ts";

export type Mark = { Icon: TablerIcon; text: string };

/** What the chart and the outline say of a step, beside its question and products. */
export type Marks = (step: OutlineStep) => { signs?: Mark[]; traffic?: string };

export const SIGNS = {
  locked: { Icon: IconLock, label: "Locked: learning again leaves it as it is" },
  pruned: { Icon: IconScissors, label: "Pruned: the questions end here, until you bring them back" },
};

export function useMarks(studio: Studio): Marks {
  const traffic = useTraffic(studio.project);
  return ({ id, locked, question }) => {
    const visits = traffic?.[id];
    const left = visits && question && visits.reached > 0 ? `, ${percent(visits.left / visits.reached)} left` : "";
    return {
      signs: locked ? [{ Icon: SIGNS.locked.Icon, text: "Locked" }] : undefined,
      traffic: visits && counted(visits.reached, "visit") + left,
    };
  };
}

/** What stands in place of a question where the questions end. */
export function endText({ pruned }: OutlineStep): string {
  return pruned ? `Results · ${counted(pruned, "step")} pruned` : "Shows the results";
}
