import { InputError } from "../inputError.ts";
import { type Marks, withoutCuts } from "./marks.ts";
import { everyStep, mainBranch, type Plan } from "./plan.ts";

/** Gives some answers a branch of their own, or sends the branches of several the same way. */
export type BranchEdit = { kind: "separate"; exits: string[] } | { kind: "join"; exits: string[] };

/** A new branch starts as a copy of the one that it leaves. Joined branches go on as the busiest did. */
export function editedBranches(step: Plan, { kind, exits: picked }: BranchEdit, marks: Marks): Plan {
  const touched = step.branches.filter(({ exits }) => exits.some((exit) => picked.includes(exit)));
  const all = touched.flatMap(({ exits }) => exits);
  if (!picked.every((exit) => all.includes(exit)) || picked.length === 0)
    throw new InputError("This question no longer has that answer.");
  const main = mainBranch({ ...step, branches: touched });

  if (kind === "join") {
    if (touched.length < 2) throw new InputError("These answers lead the same way already.");
    const others = step.branches.filter((branch) => branch === main || !touched.includes(branch));
    return { ...step, branches: others.map((branch) => (branch === main ? { ...main, exits: all } : branch)) };
  }
  if (touched.length > 1 || all.every((exit) => picked.includes(exit)))
    throw new InputError("Choose some, but not all, of the answers that share a branch.");
  const copy = everyStep(withoutCuts(main.plan, marks), (each) => ({ ...each, id: undefined }));
  const halves = [
    { ...main, exits: all.filter((exit) => !picked.includes(exit)) },
    { exits: all.filter((exit) => picked.includes(exit)), plan: copy },
  ];
  return { ...step, branches: step.branches.flatMap((branch) => (branch === main ? halves : branch)) };
}
