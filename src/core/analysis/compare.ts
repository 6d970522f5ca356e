import { type OutlineStep, stepsBelow, viaText } from "../publish/outline.ts";

export type StepSide = { via: string; question?: string; help?: string; answers: string[]; products: string[] };

/** One place in two flowcharts. `path` holds the answers that lead to it. */
export type ComparedStep = {
  path: string[];
  before?: StepSide;
  after?: StepSide;
  change: "added" | "removed" | "question" | "products" | "none";
};

/** Lays two flowcharts side by side. Steps pair up by id or else, below a pair, by the answers that lead to them. */
export function compareOutlines(before: OutlineStep, after: OutlineStep): ComparedStep[] {
  const olds = new Map(stepsBelow(before).map((step) => [step.id, step]));
  const staying = new Set(stepsBelow(after).map(({ id }) => id));
  const paired = new Set<OutlineStep>();

  const removed = (step: OutlineStep, path: string[]): ComparedStep[] =>
    staying.has(step.id) || paired.has(step)
      ? []
      : [
          { path, before: sideOf(step), change: "removed" },
          ...step.branches.flatMap((child) => removed(child, [...path, viaText(child)])),
        ];

  const rows = (step: OutlineStep, rivals: OutlineStep[], path: string[]): ComparedStep[] => {
    const old = olds.get(step.id) ?? rivals.find((rival) => !staying.has(rival.id) && viaText(rival) === viaText(step));
    if (old) paired.add(old);
    const sides = { before: old && sideOf(old), after: sideOf(step) };
    const children = old?.branches ?? [];
    const below = step.branches.flatMap((child) => rows(child, children, [...path, viaText(child)]));
    return [
      { path, ...sides, change: changeOf(sides) },
      ...below,
      ...children.flatMap((child) => removed(child, [...path, viaText(child)])),
    ];
  };
  const compared = rows(after, [before], []);
  return [...removed(before, []), ...compared];
}

function sideOf(step: OutlineStep): StepSide {
  const { question, products } = step;
  return {
    via: viaText(step),
    question: question?.text,
    help: question?.help,
    answers: question?.answers ?? [],
    products: products.map(({ name }) => name),
  };
}

function changeOf({ before, after }: { before?: StepSide; after: StepSide }): ComparedStep["change"] {
  if (!before) return "added";
  const differs = (part: keyof StepSide) => JSON.stringify(before[part]) !== JSON.stringify(after[part]);
  return differs("question") || differs("help") || differs("answers") || differs("via")
    ? "question"
    : differs("products")
      ? "products"
      : "none";
}
