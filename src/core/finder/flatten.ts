import type { Screen } from "../../walk/bundle.ts";
import type { Fit, FitQuestion } from "./fit.ts";
import { hashOf } from "../lib/hash.ts";
import { type PlanScreen, exitsOf, mainBranch, type Plan, stepsIn, unsureGoesOn } from "./plan.ts";

/**
 * Numbers a plan's steps and questions. A new step's id is made from its place, so the same flowchart learned twice
 * has the same ids.
 */
export function flatten(root: Plan): Pick<Fit, "questions" | "steps"> {
  const questions: FitQuestion[] = [];
  const places = new Map<unknown, number>();
  const screenOf = ({ question, weights }: PlanScreen): Screen => {
    const key = sharingKey(question);
    const index = places.get(key) ?? questions.push({ ...question, answers: [] }) - 1;
    places.set(key, index);
    const { answers } = questions[index];
    const placed = question.answers.map((answer) => {
      const place = answers.findIndex(({ id }) => id === answer.id);
      return place < 0 ? answers.push(answer) - 1 : place;
    });
    return { question: index, answers: placed, weights };
  };

  const idAt = idMaker(root);
  const steps: Fit["steps"] = [];
  const add = (plan: Plan, place: string): number => {
    const { id = idAt(place), reply, sure, scores, weights, ask } = plan;
    // Rounded, so that the same share, reached by other sums, is no change.
    const share = Number(plan.share.toPrecision(6));
    const goesOn = unsureGoesOn(plan);
    const screens = { screen: ask && screenOf(ask), fallbacks: goesOn ? [] : plan.fallbacks.map(screenOf) };
    const index = steps.push({ id, ...screens, next: [], share, reply, sure, scores, weights }) - 1;
    const exits = ask ? exitsOf(ask.question) : [];
    for (const branch of plan.branches) {
      const child = add(branch.plan, [id, ask?.question.id, branch.exits[0]].join("\n"));
      for (const exit of branch.exits) steps[index].next[exits.indexOf(exit)] = child;
      if (goesOn && branch === mainBranch(plan)) steps[index].unsure = child;
    }
    return index;
  };
  add(root, "");
  return { questions, steps };
}

/** Makes ids, from the names of places, that no step of the plan has. */
export function idMaker(root: Plan): (place: string) => string {
  const taken = new Set(stepsIn(root).map(({ id }) => id));
  return (place) => {
    for (let salt = 0; ; salt++) {
      const id = hashOf(place, salt).toString(36);
      if (taken.has(id)) continue;
      taken.add(id);
      return id;
    }
  };
}

/** Steps share a question's evidence where they can. A filter is judged on the offers that get to it, so is not shared. */
function sharingKey({ id, kind, filter, answers, advice }: FitQuestion): unknown {
  if (filter) return Symbol(id);
  return kind === "tick-any" || advice ? id : JSON.stringify([id, answers.map((answer) => answer.id)]);
}
