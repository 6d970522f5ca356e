import type { QuestionKind } from "../../walk/bundle.ts";
import type { Curation } from "../finder/curation.ts";
import { questionSchema } from "../finder/fit.ts";
import { idMaker } from "../finder/flatten.ts";
import { cutAt, withoutCuts } from "../finder/marks.ts";
import { everyStep, leadingTo, END, type Plan, stepsIn, unfitted, withBranches } from "../finder/plan.ts";
import { InputError } from "../lib/inputError.ts";
import { asksType, isLearned, type Question } from "../questions/question.ts";
import { checked, withAnswers } from "./answerEdits.ts";
import { editedBranches } from "./branchEdits.ts";
import { editedSteps } from "./kept.ts";
import { type AnswerListEdit, type Draft, editedAnswerList } from "./listAnswerEdits.ts";
import { type Picked, subjectOf, withoutSubject } from "./questionEdits.ts";
import { joinedRun, questionOrder, runFrom, withStep } from "./questionOrder.ts";
import { filterOptions, learnedOptions, libraryOptions, ownQuestion } from "./questionsAt.ts";
import { atStart, stepContextAt } from "./stepContext.ts";
import type { TrainingContext } from "./trainingContext.ts";
import {
  holdsTypeQuestion,
  type TypeBranch,
  typeBranchesOf,
  typeKey,
  typesByStep,
  withTypeBranches,
} from "./typeBranches.ts";

/** An edit of a question wherever it is asked. `types` are the keys of types; without any, a new question is asked for all. */
export type ListEdit =
  | { kind: "ask"; question: Picked; types?: string[] }
  | { kind: "types"; question: string; types: string[] }
  | { kind: "move"; question: string; place: number }
  | { kind: "switchOn"; question: string }
  | { kind: "switchOff" | "delete"; question: string }
  | { kind: "settings"; question: string; choice: QuestionKind; must: boolean }
  | AnswerListEdit;

type Removed = NonNullable<Curation["removed"]>[number];

export function editedList(context: TrainingContext, draft: Draft, edit: ListEdit): Draft {
  if (edit.kind === "ask") return withNewQuestion(context, draft, edit.question, edit.types);
  const id = edit.question;
  const removed = draft.curation.removed?.find(({ question }) => question === id);
  const uses = usesOf(draft, id);
  if (removed && uses.length === 0 && edit.kind === "delete") return withRemoved(draft, id, { ...removed, uses: [] });
  if (removed && uses.length === 0 && edit.kind === "switchOn") return switchedOn(draft, removed);
  if (uses.length === 0 || edit.kind === "switchOn") throw new InputError("That question is no longer there.");

  switch (edit.kind) {
    case "types":
      return forTypes(context, draft, uses[0].question, edit.types);
    case "move":
      return moved(draft, id, edit.place);
    case "settings":
      return withSettings(draft, id, edit.choice, edit.must);
    case "switchOff":
    case "delete":
      return without(draft, id, edit.kind === "switchOff");
    default:
      return editedAnswerList(context, draft, edit, uses);
  }
}

/** The steps that ask a question, the busiest first. */
export function usesOf({ plan, curation }: Omit<Draft, "chosen">, id: string) {
  return stepsIn(withoutCuts(plan, curation.marks))
    .toSorted((a, b) => b.share - a.share)
    .flatMap(({ id: step = "", ask, branches }) =>
      ask?.question.id === id ? { step, question: ask.question, branches: branches.length } : [],
    );
}

/** What is kept of a question that is switched off. */
export function setAside(draft: Omit<Draft, "chosen">, id: string): Removed {
  const types = typesByStep(draft.plan, cutAt(draft.curation.marks));
  const uses = usesOf(draft, id);
  return {
    question: id,
    subject: subjectOf(uses[0].question),
    uses: uses.map(({ step, question }) => ({
      step,
      types: types.get(step) ?? [],
      question: questionSchema.parse(question),
    })),
  };
}

function orderOf({ plan, curation }: Draft): string[] {
  return questionOrder(withoutCuts(plan, curation.marks), curation.questionOrder);
}

function withRemoved(draft: Draft, id: string, entry?: Removed): Draft {
  const others = draft.curation.removed?.filter(({ question }) => question !== id) ?? [];
  return { ...draft, curation: { ...draft.curation, removed: entry ? [...others, entry] : others } };
}

function withNewQuestion(context: TrainingContext, draft: Draft, picked: Picked, types?: string[]): Draft {
  const own = typeof picked === "string" ? undefined : ownQuestion(picked, context.shop);
  const id = typeof picked === "string" ? picked : (own?.id ?? "");
  if (usesOf(draft, id).length > 0) throw new InputError("Your finder asks this question already.");
  const parted = types ? withOwnBranches(draft, types) : draft;
  const isLibrary = context.advice?.().some(({ question }) => question.id === id);
  const isFromShoppers = context.candidates.some(({ question }) => id.startsWith(question.id));
  const general = own ?? (isFromShoppers ? optionOf(learnedOptions(atStart(context)), id) : undefined);
  const asking = askedIn(parted, id, [], ({ types: here, plan }) => {
    if (types && here.length > 0 && !here.some((type) => types.includes(type))) return undefined;
    const at = stepContextAt(context, parted.plan, plan.id ?? "");
    const question = general ?? optionOf((isLibrary ? libraryOptions : filterOptions)(context, at), id);
    return question && { question };
  });
  if (usesOf(asking, id).length === 0) throw new InputError("That question cannot be asked of these products.");
  return withRemoved(asking, id);
}

function optionOf(options: { question: Question }[], id: string): Question | undefined {
  return options.find(({ question }) => question.id === id)?.question;
}

/** Puts a question into each type's branch that lacks it, and for which `useFor` gives it. */
function askedIn(
  draft: Draft,
  id: string,
  order: string[],
  useFor: (branch: TypeBranch) => { question: Question; step?: string } | undefined,
): Draft {
  const cuts = cutAt(draft.curation.marks);
  const idAt = idMaker(draft.plan);
  const taken = new Set(stepsIn(draft.plan).map((step) => step.id));
  const chosen = [...draft.chosen];
  const plan = withTypeBranches(draft.plan, cuts, (branch) => {
    const use = usesOf({ ...draft, plan: branch.plan }, id).length === 0 && useFor(branch);
    if (!use) return branch.plan;
    const step = use.step === undefined || taken.has(use.step) ? idAt(`${id} above ${branch.plan.id}`) : use.step;
    taken.add(step);
    chosen.push(step);
    const { run, rest } = runFrom(branch.plan, cuts);
    return joinedRun(withStep(run, { ...leadingTo(use.question, END), id: step }, order), rest);
  });
  return { ...draft, plan, chosen };
}

/** Types that share a branch are parted where only some of them are among `types`. */
function withOwnBranches(draft: Draft, types: string[]): Draft {
  let { plan, curation } = draft;
  const chosen = [...draft.chosen];
  const cuts = cutAt(curation.marks);
  for (const { id, ask, branches } of stepsIn(withoutCuts(plan, curation.marks))) {
    if (!ask || !asksType(ask.question)) continue;
    for (const branch of branches) {
      const exits = branch.exits.filter((exit) => types.includes(typeKey(ask.question, exit)));
      if ([0, branch.exits.length].includes(exits.length) || holdsTypeQuestion(branch.plan, cuts)) continue;
      const [step] = stepsIn(plan).filter((each) => each.id === id);
      const parted = editedBranches(plan, step, { kind: "separate", exits }, curation);
      plan = everyStep(plan, (each) => (each.id === id ? unfitted(parted.step) : each));
      curation = parted.curation;
      chosen.push(id);
    }
  }
  return { plan, curation, chosen };
}

function forTypes(context: TrainingContext, draft: Draft, question: Question, types: string[]): Draft {
  const { id, filter } = question;
  if (types.length === 0) throw new InputError("Choose at least one type, or switch the question off.");
  checkRunsOn(draft, id);
  const parted = withOwnBranches(draft, types);
  const isWanted = (branch: TypeBranch) => branch.types.some((type) => types.includes(type));
  const wanted = typeBranchesOf(parted.plan, cutAt(parted.curation.marks)).filter(isWanted);
  const staying = new Set(wanted.flatMap(({ plan }) => stepsIn(plan).map((step) => step.id)));
  const fewer = withoutSteps(parted, (step) => step.ask?.question.id === id && !staying.has(step.id));
  return askedIn(fewer, id, orderOf(draft), (branch) => {
    if (!isWanted(branch)) return undefined;
    if (!filter) return { question };
    const own = optionOf(filterOptions(context, stepContextAt(context, fewer.plan, branch.plan.id ?? "")), id);
    if (!own) throw new InputError("The products of that type do not differ in this, so there is nothing to ask.");
    return { question: own };
  });
}

function checkRunsOn(draft: Draft, id: string): void {
  if (usesOf(draft, id).some(({ branches }) => branches > 1))
    throw new InputError("The answers of this question lead to different questions, so change that in the flowchart.");
}

/** Calls `change` for each run of steps. It gives the new run, or nothing to leave it be. */
function withRuns(draft: Draft, change: (run: Plan[]) => Plan[] | undefined): Draft {
  const cuts = cutAt(draft.curation.marks);
  const chosen = [...draft.chosen];
  const visit = (plan: Plan): Plan => {
    const { run, rest } = runFrom(plan, cuts);
    const below = cuts.has(rest.id) ? rest : withBranches(rest, visit);
    const changed = change(run);
    if (!changed) return run.reduceRight((child, step) => withBranches(step, () => child), below);
    // Retraining keeps the whole run of a step that is marked.
    chosen.push((changed.at(0) ?? rest).id);
    return joinedRun(changed, below);
  };
  return { ...draft, plan: visit(draft.plan), chosen };
}

function withoutSteps(draft: Draft, goes: (step: Plan) => boolean): Draft {
  return withRuns(draft, (run) => (run.some(goes) ? run.filter((step) => !goes(step)) : undefined));
}

function moved(draft: Draft, id: string, place: number): Draft {
  const before = orderOf(draft);
  const order = before.filter((other) => other !== id).toSpliced(place, 0, id);
  const after = withRuns({ ...draft, curation: { ...draft.curation, questionOrder: order } }, (run) => {
    const own = run.find(({ ask }) => ask?.question.id === id);
    const others = run.filter((step) => step !== own);
    return own && withStep(others, own, order);
  });
  if (orderOf(after).indexOf(id) === before.indexOf(id))
    throw new InputError(
      "A question cannot move past one whose answers lead to different questions, as the type's do. Do that in the flowchart.",
    );
  return after;
}

function withSettings(draft: Draft, id: string, kind: QuestionKind, must: boolean): Draft {
  const chosen = [...draft.chosen];
  const plan = everyStep(draft.plan, (step) => {
    const question = step.ask?.question;
    if (question?.id !== id) return step;
    const { advice, answers } = question;
    if (!advice) throw new InputError("Only a question that is matched to your products has these settings.");
    if (must && answers.some(({ parts }) => parts))
      throw new InputError("Split the merged answers first: each must-have has to hold by itself.");
    chosen.push(step.id);
    const type = kind === "tick-any" ? "list" : "category";
    return unfitted(withAnswers(step, checked({ ...question, kind, type, advice: { ...advice, must } })));
  });
  return { ...draft, plan, chosen };
}

function without(draft: Draft, id: string, keeps: boolean): Draft {
  if (keeps) checkRunsOn(draft, id);
  const entry = setAside(draft, id);
  const ordered = { ...draft, curation: { ...draft.curation, questionOrder: orderOf(draft) } };
  const shorter = withoutSteps(ordered, ({ ask }) => ask?.question.id === id);
  const { curation } = shorter;
  const isBranching = usesOf(shorter, id).length > 0 || entry.uses.some(({ question }) => isLearned(question));
  const plan = isBranching
    ? withoutSubject(shorter.plan, id, curation, editedSteps(shorter.plan, curation), (question) => question.id)
    : shorter.plan;
  return withRemoved({ ...shorter, plan }, id, keeps ? entry : { ...entry, uses: [] });
}

function switchedOn(draft: Draft, { question: id, uses }: Removed): Draft {
  const parted = uses.reduce((each, { types }) => withOwnBranches(each, types), draft);
  const order = draft.curation.questionOrder ?? [];
  const asBefore = askedIn(parted, id, order, ({ types }) =>
    uses.find((use) => use.types.some((type) => types.includes(type))),
  );
  // Its types may be gone, or there were none.
  const asking = usesOf(asBefore, id).length > 0 ? asBefore : askedIn(draft, id, order, () => uses.at(0));
  return withRemoved(asking, id);
}
