import { outlineOf, type OutlineStep, viaText } from "../outline.ts";
import type { Shipped } from "../toBundle.ts";
import { topicOf } from "../../questions/columnWording.ts";
import { locationKey } from "../../finder/textLocation.ts";
import type { Line } from "./finderTexts.ts";

/** `where` tells a reader of one line what it belongs to. `stepName` is the answers that lead to its step, if it is a step's own. */
export type DescribedLine = Line & { where: string; stepName?: string };

export function withDescriptions(lines: Line[], { bundle, fit }: Shipped): DescribedLine[] {
  const texts = new Map(fit.questions.map(({ id }, index) => [id, bundle.questions[index].text]));
  const labels = new Map(lines.map(({ spot, text }) => [locationKey(spot), text]));
  const names = new Map<string, string>();
  const name = (step: OutlineStep, trail: string[]) => {
    names.set(step.id, trail.join(" › ") || viaText(step));
    for (const branch of step.branches) name(branch, [...trail, viaText(branch)]);
  };
  if (lines.some(({ spot }) => spot.part !== "widget" && spot.step)) name(outlineOf(bundle, fit), []);

  return lines.map((line) => {
    const { spot } = line;
    if (spot.part === "widget") return { ...line, where: `Widget: ${topicOf(spot.name)}` };
    const question = `“${texts.get(spot.question)}”`;
    const answer = `“${"answer" in spot && labels.get(locationKey({ question: spot.question, part: "answer", answer: spot.answer }))}”`;
    const what = {
      text: "Question",
      help: `Help under ${question}`,
      answer: `Answer to ${question}`,
      detail: `Second line of the answer ${answer}`,
      reason: `Reason beside a product that suits ${answer}`,
      advice: `Advice above the results, after ${answer}`,
    }[spot.part];
    const stepName = spot.step && (names.get(spot.step) ?? "one step");
    return { ...line, stepName, where: stepName ? `${what}, only at ${stepName}` : what };
  });
}
