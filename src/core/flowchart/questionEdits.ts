import type { Curation } from "../finder/curation.ts";
import type { QuestionOption } from "../ranking/method.ts";
import { InputError } from "../lib/inputError.ts";
import { filterIdOf } from "../questions/filters/filterQuestion.ts";
import { asksType, isLearned, type Question } from "../questions/question.ts";
import { unasked } from "../questions/unasked.ts";
import { withOwnQuestionsOf } from "./carried.ts";
import { survivingBranch, holdsEdited } from "./kept.ts";
import {
  type PlanScreen,
  UNGROWN,
  END,
  exitsOf,
  holdsEssentials,
  leadingTo,
  type Plan,
  stepsIn,
  widened,
  withBranches,
} from "../finder/plan.ts";
import {
  filterOptions,
  learnedOptions,
  libraryOptions,
  ownOptions,
  type OwnQuestion,
  ownQuestion,
} from "./questionsAt.ts";
import type { StepContext } from "./stepContext.ts";
import type { TrainingContext } from "./trainingContext.ts";

/** The id of a question that could be asked at the step, or one that the merchandiser has just written. */
export type Picked = string | OwnQuestion;

/** Every answer of the new question leads on to the step. */
export function inserted(context: TrainingContext, root: Plan, step: Plan, picked: Picked, at: StepContext): Plan {
  const { question, weights } = optionsFor(context, root, picked, at)[0];
  if (step.ask && !unasked(step.ask.question, [question]))
    throw new InputError("This step asks that question already.");
  return { ...leadingTo(question, step), ask: { question, weights } };
}

/**
 * The step, asking another question. If all its answers led one way, what lay there is kept, unless that was merely
 * learned and the new question has branches of its own to learn.
 */
export function swapped(
  context: TrainingContext,
  root: Plan,
  step: Plan,
  picked: Picked,
  at: StepContext,
  editedIds: Set<string | undefined>,
): Plan {
  const [{ question, weights }, ...others] = optionsFor(context, root, picked, at);
  const replacement = { ...END, id: step.id, ask: { question, weights } };
  const exits = exitsOf(question);
  const below = step.branches.length === 1 ? step.branches[0].plan : undefined;
  const worked = below && holdsEdited(below, editedIds);
  const keeps = below && (worked || !isLearned(question) || holdsEssentials(below));
  if (asksType(question) && !worked) return replacement;
  const rest = step.ask ? UNGROWN : END;
  if (keeps || !isLearned(question)) return { ...replacement, branches: [{ exits, plan: below ?? rest }] };

  const room = context.settings.maxQuestions - at.asked.filter(isLearned).length - 1;
  return {
    ...replacement,
    fallbacks: others.filter(({ helpful }) => helpful && step.ask).slice(0, Math.max(0, room)),
    branches: at
      .segment()
      .split(replacement.ask)
      .branches(at.share)
      .map((places) => ({ exits: exits.filter((_, place) => places.includes(place)), plan: rest })),
  };
}

/** What a ban covers: all questions on the same attribute. */
export function subjectOf({ id, whether, filter }: Question): string {
  return whether?.question.id ?? (filter ? filterIdOf(filter.facet) : id);
}

/** The flowchart with a subject asked nowhere. Where it was, other questions are learned, unless that would undo an edit. */
export function withoutSubject(
  plan: Plan,
  subject: string,
  curation: Curation,
  editedIds: Set<string | undefined>,
  nameOf = subjectOf,
): Plan {
  const about = ({ question }: PlanScreen) => nameOf(question) === subject;
  const step = withBranches({ ...plan, fallbacks: plan.fallbacks.filter((screen) => !about(screen)) }, (child) =>
    withoutSubject(child, subject, curation, editedIds, nameOf),
  );
  if (!step.ask || !about(step.ask)) return step;
  const { plan: successor } = survivingBranch(step, curation);
  const keeps = holdsEdited(successor, editedIds) || (step.branches.length === 1 && holdsEssentials(step));
  return keeps ? widened(withOwnQuestionsOf(step.branches, successor)) : { ...UNGROWN, id: step.id };
}

/** The option picked, then the other learned ones if it is learned. */
function optionsFor(context: TrainingContext, root: Plan, picked: Picked, at: StepContext): QuestionOption[] {
  if (typeof picked !== "string") {
    const question = ownQuestion(picked, context.shop);
    if (stepsIn(root).some(({ ask }) => ask?.question.id === question.id))
      throw new InputError(
        "You have written this question before. Pick it from the list, or word this one differently.",
      );
    return [{ question, weights: [], help: 0, helpful: true }];
  }
  for (const list of [
    () => ownOptions(root, at),
    () => libraryOptions(context, at),
    () => learnedOptions(at),
    () => filterOptions(context, at),
  ]) {
    const options = list();
    const found = options.find(({ question }) => question.id === picked);
    if (found) return [found, ...options.filter((option) => option !== found)];
  }
  throw new InputError("That question cannot be asked at this step.");
}
