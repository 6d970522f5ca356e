import { type Plan, stepsIn } from "../finder/plan.ts";
import { asksType, type Question } from "../questions/question.ts";

/** What is asked once the type is settled. `types` are the keys of those that lead there; none, if no type is asked. */
export type TypeBranch = { types: string[]; plan: Plan };

/** The ids of the steps at which the merchandiser has ended the questions. */
export type Cuts = Set<string | undefined>;

export function typeKey(question: Question, exit: string): string {
  return `${question.id} ${exit}`;
}

export function holdsTypeQuestion(plan: Plan, cuts: Cuts): boolean {
  if (!plan.ask || cuts.has(plan.id)) return false;
  return asksType(plan.ask.question) || plan.branches.some((branch) => holdsTypeQuestion(branch.plan, cuts));
}

export function withTypeBranches(
  plan: Plan,
  cuts: Cuts,
  change: (branch: TypeBranch) => Plan,
  types: string[] = [],
): Plan {
  if (!plan.ask || !holdsTypeQuestion(plan, cuts)) return change({ types, plan });
  const { question } = plan.ask;
  const branches = plan.branches.map(({ exits, plan: child }) => ({
    exits,
    plan: withTypeBranches(
      child,
      cuts,
      change,
      asksType(question) ? exits.map((exit) => typeKey(question, exit)) : types,
    ),
  }));
  return { ...plan, branches };
}

export function typeBranchesOf(plan: Plan, cuts: Cuts): TypeBranch[] {
  const found: TypeBranch[] = [];
  withTypeBranches(plan, cuts, (branch) => {
    found.push(branch);
    return branch.plan;
  });
  return found;
}

/** By step id, the types whose shoppers pass it. */
export function typesByStep(root: Plan, cuts: Cuts): Map<string | undefined, string[]> {
  const types = new Map(
    typeBranchesOf(root, cuts).flatMap((branch) => stepsIn(branch.plan).map(({ id }) => [id, branch.types] as const)),
  );
  const visit = ({ id, branches }: Plan): string[] => {
    const own = types.get(id) ?? [...new Set(branches.flatMap(({ plan }) => visit(plan)))];
    types.set(id, own);
    return own;
  };
  visit(root);
  return types;
}
