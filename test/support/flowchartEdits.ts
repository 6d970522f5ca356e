import { stepsBelow } from "../../src/core/publish/outline.ts";
import { openFinder, outlineWithMarks } from "../../src/main/usecases/finder.ts";
import { markSteps, reshapeFinder } from "../../src/main/usecases/flowchart.ts";
import { quietly } from "./project.ts";

const MARKING = ["prune", "restore", "lock", "unlock", "trim"];

export const outlineAt = (path) => outlineWithMarks(openFinder({ path }));

export const stepsAt = (path) => stepsBelow(outlineAt(path));

/** The first step whose question matches. */
export const asking = (path, pattern) => stepsAt(path).find(({ question }) => pattern.test(question?.text ?? ""));

export async function edit(path, step, kind, details = {}) {
  const change = { step: step.id, kind, ...details };
  return MARKING.includes(kind) ? markSteps({ path }, change) : reshapeFinder({ path, edit: change }, quietly);
}

export const GIFT = { text: "Is it a gift?", kind: "pick-one", answers: ["Yes", "No"] };
