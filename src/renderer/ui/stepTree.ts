import type { OutlineStep } from "../../core/publish/outline.ts";

/** The outline, with each step to hand by its id. */
export type StepTree = {
  root: OutlineStep;
  /** In reading order: a step, then all that is below it. */
  steps: ReadonlyMap<string, OutlineStep>;
  parents: ReadonlyMap<string, OutlineStep>;
  /** How many steps are below each. */
  below: ReadonlyMap<string, number>;
};

export function stepTree(root: OutlineStep): StepTree {
  const steps = new Map<string, OutlineStep>();
  const parents = new Map<string, OutlineStep>();
  const below = new Map<string, number>();
  const visit = (step: OutlineStep) => {
    const seen = steps.set(step.id, step).size;
    for (const branch of step.branches) {
      parents.set(branch.id, step);
      visit(branch);
    }
    below.set(step.id, steps.size - seen);
  };
  visit(root);
  return { root, steps, parents, below };
}

/** From the start down to the step itself. */
export function trailTo(tree: StepTree, step: OutlineStep): OutlineStep[] {
  const parent = tree.parents.get(step.id);
  return parent ? [...trailTo(tree, parent), step] : [step];
}

export function stepIdsOf(steps: readonly OutlineStep[]): string[] {
  return steps.map(({ id }) => id);
}

/** The steps that no fold hides, in reading order. */
export function shownSteps(step: OutlineStep, unfolded: ReadonlySet<string>): OutlineStep[] {
  return [step, ...(unfolded.has(step.id) ? step.branches.flatMap((branch) => shownSteps(branch, unfolded)) : [])];
}

/** For each step, how many of these are below it. */
export function countsBelow(tree: StepTree, ids: ReadonlySet<string>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const id of ids)
    for (let above = tree.parents.get(id); above; above = tree.parents.get(above.id))
      counts.set(above.id, (counts.get(above.id) ?? 0) + 1);
  return counts;
}
