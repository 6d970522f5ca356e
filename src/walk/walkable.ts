import type { BundleQuestion, Screen, Step } from "./bundle.ts";

/** Far more than anyone would answer, and far fewer than would overflow the stack. */
const LONGEST_PATH = 200;

type Flowchart = { belief: number[]; questions: (BundleQuestion & { filter?: unknown })[]; steps: Step[] };

/**
 * Whether data from a file can be walked to an end: its steps form a tree, and every number in them points at
 * something. A fit has this shape too.
 */
export function isWalkable({ belief, questions, steps }: Flowchart): boolean {
  const perProduct = (numbers?: number[]) => !numbers || numbers.length === belief.length;
  const isWhole = ({ question, answers, weights }: Screen) =>
    Array.isArray(weights) && answers.every((answer) => isPlace(answer, questions[question].answers));
  const depths = [0];

  function leadsOn({ screen, next, unsure, fallbacks, scores }: Step, step: number): boolean {
    const children = [...new Set(next)];
    if (!(depths[step] <= LONGEST_PATH) || children.some((child) => !isPlace(child, steps) || child in depths))
      return false;
    for (const child of children) depths[child] = depths[step] + 1;
    const question = screen && questions[screen.question];
    const hasLastExit = question?.kind === "tick-any" || question?.facet !== undefined || Boolean(question?.filter);
    return (
      [...(screen ? [screen] : []), ...fallbacks].every((each) => isPlace(each.question, questions) && isWhole(each)) &&
      (screen ? next.length >= screen.answers.length + Number(hasLastExit) : next.length === 0) &&
      (unsure === undefined || next.includes(unsure)) &&
      perProduct(scores)
    );
  }

  return (
    steps.length > 0 &&
    steps.every(leadsOn) &&
    questions.every(({ answers }) => answers.every(({ evidence, unticked }) => [evidence, unticked].every(perProduct)))
  );
}

export function isPlace(place: number, list: unknown[]): boolean {
  return Number.isInteger(place) && place >= 0 && place < list.length;
}
