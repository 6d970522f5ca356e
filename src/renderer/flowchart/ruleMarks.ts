import type { OutlineStep } from "../../core/finder/outline.ts";
import type { Bundle } from "../../walk/bundle.ts";
import type { ListedRule } from "../rules/useRules.ts";

/** The rules that come into force at a step: its own, and those of the answers that lead to it from `parent`. */
export function rulesAt({ steps }: Bundle, rules: ListedRule[], step: OutlineStep, parent?: OutlineStep): ListedRule[] {
  const { screen, next = [] } = parent ? steps[parent.step] : {};
  const leadsHere = ([question, answer]: number[]) =>
    question === screen?.question && next[screen.answers.indexOf(answer)] === step.step;
  return rules.filter(({ trigger }) => trigger?.step === step.step || trigger?.answers?.some(leadsHere));
}
