import type { Curation } from "../finder/curation.ts";
import { InputError } from "../lib/inputError.ts";
import { carriedToCopies, withOwnQuestionsOf } from "./carried.ts";
import { idMaker } from "../finder/flatten.ts";
import { survivingBranch } from "./kept.ts";
import { everyStep, type Plan, stepsIn } from "../finder/plan.ts";

/** Gives some answers a branch of their own, or sends the branches of several the same way. */
export type BranchEdit = { kind: "separate"; exits: string[] } | { kind: "join"; exits: string[] };

/** A new branch starts as a copy of the one that it leaves, with all its edits. */
export function editedBranches(
  root: Plan,
  step: Plan,
  { kind, exits: picked }: BranchEdit,
  curation: Curation,
): { step: Plan; curation: Curation } {
  const touched = step.branches.filter(({ exits }) => exits.some((exit) => picked.includes(exit)));
  const all = touched.flatMap(({ exits }) => exits);
  if (!picked.every((exit) => all.includes(exit)) || picked.length === 0)
    throw new InputError("This question no longer has that answer.");
  const main = survivingBranch({ ...step, branches: touched }, curation);

  if (kind === "join") {
    if (touched.length < 2) throw new InputError("These answers lead the same way already.");
    const others = step.branches.filter((branch) => branch === main || !touched.includes(branch));
    const branches = others.map((branch) =>
      branch === main ? { exits: all, plan: withOwnQuestionsOf(touched, main.plan) } : branch,
    );
    return { step: { ...step, branches }, curation };
  }
  if (touched.length > 1 || all.every((exit) => picked.includes(exit)))
    throw new InputError("Choose some, but not all, of the answers that share a branch.");
  const idAt = idMaker(root);
  const copies = new Map(stepsIn(main.plan).map(({ id }) => [id, idAt(`copy of ${id}`)]));
  const copy = everyStep(main.plan, (each) => ({ ...each, id: copies.get(each.id) }));
  const halves = [
    { ...main, exits: all.filter((exit) => !picked.includes(exit)) },
    { exits: all.filter((exit) => picked.includes(exit)), plan: copy },
  ];
  return {
    step: { ...step, branches: step.branches.flatMap((branch) => (branch === main ? halves : branch)) },
    curation: carriedToCopies(curation, copies),
  };
}
