import type { Correction } from "../finder/corrections.ts";
import type { Curation } from "../finder/curation.ts";
import type { Fit } from "../finder/fit.ts";
import { filterIdOf } from "../questions/filters/filterQuestion.ts";
import { asksType, isLearned } from "../questions/question.ts";
import { wordedParts, writtenIn } from "../finder/wording.ts";
import { knownLanguage, type Language } from "../shop/language.ts";
import { cutAt } from "../finder/marks.ts";
import {
  type Branch,
  END,
  UNGROWN,
  mainBranch,
  type Plan,
  planOf,
  stepsIn,
  unfitted,
  withBranches,
} from "../finder/plan.ts";

/** What learning starts from, the ids of the questions that it must not ask, and the edited phrases. */
export type Kept = { plan: Plan; language?: Language; unwanted: string[]; corrections?: Correction[] };

export const NOTHING_KEPT: Kept = { plan: UNGROWN, unwanted: [] };

/** All of an approved flowchart, or else the edited steps and the way to them. */
export function keptOf(fit: Fit, curation: Curation, regrow = curation.approved === undefined): Kept {
  const whole = planOf(fit);
  const plan = regrow ? keptPart(whole, editedSteps(whole, curation), curation) : unfitted(whole);
  // New filters must speak as those that are kept, reworded or translated do.
  const isFresh = plan.ungrown && writtenIn(curation).length === 0 && !curation.translations?.length;
  const language = isFresh ? knownLanguage(curation.languages?.[0]) : (fit.language ?? "en");
  const asked = new Set(
    fit.questions.flatMap(({ id, filter, whether }) => [id, whether?.question.id, filter && filterIdOf(filter.facet)]),
  );
  const removed = (curation.removed ?? []).flatMap(({ subject }) => (asked.has(subject) ? [] : subject));
  return { plan, language, unwanted: [...curation.unwanted, ...removed], corrections: curation.corrections };
}

/** The edited steps, with all others ungrown. A run of filters and advice stays whole, or one that was removed would grow back. */
export function keptPart(plan: Plan, editedIds: Set<string | undefined>, { marks }: Curation): Plan {
  const cut = cutAt(marks);
  const keep = (step: Plan, inRun: boolean): Plan => {
    const { id, ask } = step;
    if (cut.has(id)) return unfitted(step);
    if (!holdsEdited(step, editedIds) && !(inRun && ask && !isLearned(ask.question)))
      return { ...END, ungrown: inRun ? "learned" : "whole", id };
    const typed = ask !== undefined && asksType(ask.question);
    const kept = {
      ...withBranches(step, (child) => keep(child, !typed)),
      fitted: false,
      gainsAnswers: ask?.question.filter !== undefined && !marks.locked.some((locked) => locked === id),
    };
    const regrouped = typed && !marks.chosen.some((chosen) => chosen === id);
    return regrouped ? { ...kept, branches: kept.branches.filter((branch) => !branch.plan.ungrown) } : kept;
  };
  return keep(plan, false);
}

export function holdsEdited(plan: Plan, editedIds: Set<string | undefined>): boolean {
  return stepsIn(plan).some(({ id }) => editedIds.has(id));
}

/** Where only one branch can stay: the busiest of those that were edited, or else of all. */
export function survivingBranch(step: Plan, curation: Curation): Branch {
  // Pruning alone is no reason to prefer a branch.
  const editedIds = editedSteps(step, { ...curation, marks: { ...curation.marks, pruned: [], trimmed: [] } });
  const branches = step.branches.filter(({ plan }) => holdsEdited(plan, editedIds));
  return mainBranch(branches.length > 0 ? { ...step, branches } : step);
}

/** The steps that are marked, or on which custom wording, rules or own questions depend. */
export function editedSteps(plan: Plan, curation: Curation): Set<string | undefined> {
  const { marks, rules } = curation;
  const worded = wordedParts(curation);
  const places = rules.flatMap(({ place }) => (place === "finder" ? [] : place));
  const referred = new Set([
    ...worded.answers.map(([question]) => question),
    ...places.flatMap((place) => ("question" in place ? place.question : [])),
  ]);
  const steps = stepsIn(plan);
  // Fresh data would move the edges of ranges that wording or rules name. One step holds a learned question's for all.
  const ranged = Map.groupBy(
    steps.filter(({ ask }) => ask?.question.scale && referred.has(ask.question.id)),
    (step) => (step.ask?.question.filter ? step : step.ask?.question.id),
  );
  return new Set([
    ...Object.values(marks).flat(),
    ...worded.steps,
    ...places.flatMap((place) => ("step" in place ? place.step : [])),
    ...[...ranged.values()].map(([{ id }]) => id),
    ...steps.flatMap(({ id, ask }) => (ask?.question.source === "own" ? [id] : [])),
  ]);
}
