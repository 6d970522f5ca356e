import { MAX_ANSWERS } from "../../walk/bundle.ts";
import { InputError } from "../lib/inputError.ts";
import { type Answer, asksType, idsOf, isLearned, MAX_BOXES, type Question } from "../questions/question.ts";
import { rangeAnswers, rangeOf } from "../questions/ranges.ts";
import { byText, keyOf } from "../lib/text.ts";
import { exitsOf, LAST_EXIT, mainBranch, type Plan, unfitted, widened, withBranches } from "../finder/plan.ts";
import type { CustomWording } from "../finder/wording.ts";
import { withOwnQuestionsOf } from "./carried.ts";

/** What the merchandiser can do to the answers of a question. Answers go by their ids. */
export type AnswerEdit = { kind: "merge" | "drop" | "split"; answers: string[] } | { kind: "edges"; edges: number[] };

/** Gives the answers of a question in their custom wording. */
export function labelIn({ wording }: CustomWording, question: string): (answer: Answer) => string {
  return ({ id, label }) => wording[question]?.answers[id] ?? label;
}

export function editedAnswers(
  question: Question,
  edit: AnswerEdit | { kind: "order"; answers: string[] },
  labelOf: (answer: Answer) => string,
): Question {
  // "Yes" is known by its place, so even their order stays.
  if (question.whether) throw new InputError("The answers of a yes-or-no question stay as they are.");
  if (edit.kind === "edges") return { ...question, answers: withEdges(question, edit.edges) };
  const { answers, scale } = question;
  const picked = answers.filter(({ id }) => edit.answers.includes(id));
  if (picked.length === 0 || picked.length !== edit.answers.length)
    throw new InputError("This question no longer has that answer.");
  if (scale && (edit.kind === "order" || edit.kind === "drop"))
    throw new InputError("Ranges run from low to high with no gap. Move their edges, or merge them.");

  switch (edit.kind) {
    case "merge": {
      const whole = merged(question, picked, labelOf);
      return checked({
        ...question,
        answers: answers.flatMap((answer) => (answer === picked[0] ? whole : picked.includes(answer) ? [] : answer)),
      });
    }
    case "split":
      if (!picked.some(({ parts }) => parts)) throw new InputError("Only an answer that was merged can be split.");
      return checked({
        ...question,
        answers: answers.flatMap((answer) => (picked.includes(answer) && answer.parts) || answer),
      });
    case "drop":
      return checked({
        ...question,
        answers: answers.filter((answer) => !picked.includes(answer)),
        dropped: [...(question.dropped ?? []), ...picked.flatMap(idsOf)],
      });
    default: {
      const queue = picked.toSorted((a, b) => edit.answers.indexOf(a.id) - edit.answers.indexOf(b.id));
      return { ...question, answers: answers.map((answer) => queue[picked.indexOf(answer)] ?? answer) };
    }
  }
}

export function withAnswer(
  question: Question,
  answer: Answer | undefined,
  labelOf: (answer: Answer) => string,
  place = question.answers.length,
): Question {
  if (!answer) throw new InputError("This question cannot offer that answer here.");
  if (question.answers.some((other) => keyOf(labelOf(other)) === keyOf(labelOf(answer))))
    throw new InputError(`This question has the answer “${labelOf(answer)}” already.`);
  return checked({
    ...question,
    answers: question.answers.toSpliced(place, 0, answer),
    dropped: question.dropped?.filter((id) => !idsOf(answer).includes(id)),
  });
}

/** The fewest and the most answers that one screen can show. A long filter becomes a dropdown. */
function limitsOf({ kind, filter }: Question): [number, number] {
  return kind === "tick-any" ? [1, MAX_BOXES] : [2, filter ? Infinity : MAX_ANSWERS];
}

export function hasRoom(question: Question): boolean {
  return question.answers.length < limitsOf(question)[1];
}

export function checked(question: Question): Question {
  const { answers } = question;
  const [least, most] = limitsOf(question);
  if (answers.length < least) throw new InputError("That would leave nothing to choose. Remove the question instead.");
  if (answers.length > most) throw new InputError(`This question can have ${most} answers at most.`);
  if (new Set(answers.map(({ id }) => id)).size < answers.length)
    throw new InputError("Two of the answers are the same.");
  return question;
}

/** The step, asking the question with other answers. Each leads where the answer that it came from did. */
export function withAnswers(step: Plan, question: Question): Plan {
  if (!step.ask) return step;
  const { question: before, weights } = step.ask;
  const origins = question.answers.map((answer, place) => originOf(answer, place, question, before));
  const branchOf = (exit: string, place: number) => {
    const origin = exit === LAST_EXIT ? exit : before.answers[origins[place]]?.id;
    return (
      step.branches.find(({ exits }) => exits.includes(origin)) ?? (asksType(question) ? undefined : mainBranch(step))
    );
  };
  const mergedInto = (exits: string[]) => {
    const ids = question.answers.filter(({ id }) => exits.includes(id)).flatMap(idsOf);
    return step.branches.filter((branch) => branch.exits.every((exit) => ids.includes(exit)));
  };
  return {
    ...step,
    ask: { question, weights: question.filter ? [] : origins.map((origin) => weights[origin] ?? weights[0]) },
    branches: [...Map.groupBy(exitsOf(question), branchOf)].flatMap(([branch, exits]) =>
      branch ? { exits, plan: withOwnQuestionsOf(mergedInto(exits), branch.plan) } : [],
    ),
  };
}

/** A filter's answers and a screen's boxes are a step's own. Any other question changes wherever it is asked. */
export function sharesAnswers(question: Question): boolean {
  return question.source === "own" || (isLearned(question) && question.kind === "pick-one");
}

export function withQuestion(root: Plan, id: string, before: Question, after: Question): Plan {
  const everywhere = sharesAnswers(before);
  const change = (step: Plan): Plan => {
    const asks = step.id === id || (everywhere && step.ask?.question.id === before.id);
    const fallbacks = step.fallbacks.map((fallback) =>
      everywhere && fallback.question.id === before.id
        ? { question: after, weights: after.answers.map(() => fallback.weights[0]) }
        : fallback,
    );
    const changed = { ...withBranches(step, asks && after.filter ? widened : change), fallbacks };
    return asks ? unfitted(withAnswers(changed, after)) : changed;
  };
  return change(root);
}

function originOf(answer: Answer, place: number, now: Question, before: Question): number {
  const same = before.answers.findIndex((other) => idsOf(other).some((id) => idsOf(answer).includes(id)));
  if (same >= 0 || !now.scale) return same;
  if (now.answers.length === before.answers.length) return place;
  const from = now.answers[place - 1]?.below ?? -Infinity;
  return before.answers.findIndex(({ below = Infinity }) => from < below);
}

function merged({ answers, scale, advice }: Question, picked: Answer[], labelOf: (answer: Answer) => string): Answer {
  if (picked.length < 2) throw new InputError("Choose two or more answers to merge.");
  if (advice?.must) throw new InputError("Must-haves cannot be merged: each has to hold by itself.");
  const parts = picked.flatMap(
    ({ id, label, below, phrases, against, ignore, suggested, sizes, parts: own }) =>
      own ?? { id, label, below, phrases, against, ignore, suggested, sizes },
  );
  const all = (list: "phrases" | "ignore" | "suggested" | "sizes") =>
    parts[0][list] && [...new Set(parts.flatMap((part) => part[list] ?? []))];
  const shared = {
    parts,
    phrases: all("phrases"),
    against: parts[0].against?.filter((phrase) => parts.every(({ against }) => against?.includes(phrase))),
    ignore: all("ignore"),
    suggested: all("suggested"),
    sizes: all("sizes"),
  };
  if (!scale) {
    const id = `any:${parts
      .map((part) => part.id)
      .toSorted(byText)
      .join("|")}`;
    return {
      ...shared,
      id,
      label: new Intl.ListFormat(advice?.language ?? "en", { type: "disjunction" }).format(picked.map(labelOf)),
    };
  }
  const first = answers.indexOf(picked[0]);
  if (picked.some((answer, place) => answer !== answers[first + place]))
    throw new InputError("Only ranges that lie side by side can be merged.");
  return { ...shared, ...rangeOf(answers[first - 1]?.below, picked.at(-1)?.below, scale) };
}

function withEdges(question: Question, edges: number[]): Answer[] {
  const { scale, answers } = question;
  if (!scale || answers[0].sizes)
    throw new InputError("This question has no ranges to move. A size chart is changed under Questions.");
  if (edges.some((edge, place) => edge <= edges[place - 1]))
    throw new InputError("Each edge must be higher than the one before.");
  if (scale.whole && !edges.every(Number.isInteger)) throw new InputError("These edges must be whole numbers.");
  return checked({
    ...question,
    answers: rangeAnswers(edges, scale).map((range) => answers.find(({ id }) => id === range.id) ?? range),
  }).answers;
}
