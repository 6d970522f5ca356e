import type { z } from "zod";
import type { Fit } from "./fit.ts";
import { InputError } from "../lib/inputError.ts";
import { flatten } from "./flatten.ts";
import { ended, everyStep, type Plan, planOf, stepsIn } from "./plan.ts";
import type { marksSchema } from "./schemas.ts";

/** What the merchandiser has decided of the flowchart's steps, by their ids. Retraining keeps each of them where it is. */
export type Marks = z.infer<typeof marksSchema>;

export type MarkEdit =
  | { kind: "prune" | "restore" | "lock" | "unlock"; step: string }
  | { kind: "trim"; steps: string[] };

export const UNMARKED: Marks = { locked: [], chosen: [], pruned: [], trimmed: [] };

export function cutAt({ pruned, trimmed }: Marks): Set<string | undefined> {
  return new Set([...pruned, ...trimmed]);
}

export function withoutCuts(plan: Plan, marks: Marks): Plan {
  const cut = cutAt(marks);
  return everyStep(plan, (step) => (cut.has(step.id) ? ended(step) : step));
}

/** The fit as shoppers meet it. */
export function shownFit(fit: Fit, marks: Marks): Fit {
  return cutAt(marks).size === 0 ? fit : { ...fit, ...flatten(withoutCuts(planOf(fit), marks)) };
}

export function notesOf(whole: Fit, marks: Marks): StepNotes {
  const cut = cutAt(marks);
  const steps = cut.size > 0 ? stepsIn(planOf(whole)).filter(({ id }) => cut.has(id)) : [];
  const below = new Map(steps.map((step) => [step.id, stepsIn(step).length - 1]));
  return (id) => ({ locked: marks.locked.includes(id) || undefined, pruned: below.get(id) });
}

/** The step with this id, among those that are not pruned away. */
export function shownStep(plan: Plan, marks: Marks, id: string): Plan {
  const step = stepsIn(withoutCuts(plan, marks)).find((each) => each.id === id);
  if (!step) throw new InputError("That step is no longer in the flowchart.");
  return step;
}

function withMark(ids: string[], id: string | undefined, marked: boolean): string[] {
  return [...ids.filter((other) => other !== id), ...(marked && id !== undefined ? [id] : [])];
}

export function restored(marks: Marks, step: string): Marks {
  return { ...marks, pruned: withMark(marks.pruned, step, false), trimmed: withMark(marks.trimmed, step, false) };
}

export function editedMarks(fit: Fit, marks: Marks, edit: MarkEdit): Marks {
  const plan = planOf(fit);
  const after = (): Marks => {
    if (edit.kind === "trim") return { ...marks, trimmed: edit.steps };
    const { ask } = shownStep(plan, marks, edit.step);
    if (edit.kind === "restore") return restored(marks, edit.step);
    if (edit.kind !== "prune") return { ...marks, locked: withMark(marks.locked, edit.step, edit.kind === "lock") };
    if (!ask) throw new InputError("The questions end here already.");
    return { ...marks, pruned: withMark(marks.pruned, edit.step, true) };
  };
  const edited = marksOn(fit, after());
  if (edit.kind !== "unlock") checkLocks(withoutCuts(plan, marks), withoutCuts(plan, edited), marks);
  return edited;
}

/** Without those of steps that are gone. */
export function marksOn({ steps }: Fit, { locked, chosen, pruned, trimmed }: Marks): Marks {
  const all = new Set(steps.map(({ id }) => id));
  const asking = new Set(steps.flatMap(({ id, screen }) => (screen ? id : [])));
  return {
    locked: locked.filter((id) => all.has(id)),
    chosen: chosen.filter((id) => all.has(id)),
    pruned: pruned.filter((id) => asking.has(id)),
    trimmed: trimmed.filter((id) => asking.has(id)),
  };
}

/** Throws if an edit would take a locked step away, or change what it asks. */
export function checkLocks(before: Plan, after: Plan, { locked }: Marks): void {
  const asks = ({ ask }: Plan) => JSON.stringify([ask?.question.id, ask?.question.answers.map(({ id }) => id)]);
  const now = new Map(stepsIn(after).map((step) => [step.id, asks(step)]));
  if (
    stepsIn(before).some((step) => step.id !== undefined && locked.includes(step.id) && now.get(step.id) !== asks(step))
  )
    throw new InputError("That would change a step that you have locked. Unlock it first.");
}

/** The marks on a step. */
export type StepNotes = (id: string) => { locked?: boolean; pruned?: number };
