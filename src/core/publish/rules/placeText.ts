import { type Screen, screensOf } from "../../../walk/bundle.ts";
import { wordsOn } from "../../../walk/words.ts";
import { exitLabels } from "../outline.ts";
import type { Shipped } from "../toBundle.ts";
import { listed } from "../../lib/text.ts";
import type { RulePlace } from "../../finder/rule.ts";
import { triggerOf } from "./withRules.ts";

export function quotedQuestion({ bundle }: Shipped, screen: Screen): string {
  return `“${wordsOn(bundle, screen, []).text}”`;
}

/** The bundle has no label for an answer that nothing on sale fits. */
export function quotedAnswer({ fit, bundle }: Shipped, screen: Screen, place: number): string {
  const { label } = fit.questions[screen.question].answers[screen.answers[place]];
  return `“${wordsOn(bundle, screen, []).labels[place] || label}”`;
}

/** " after “Bikes”", from the last question above that branches; nothing for a step that everyone comes to. */
export function afterText(finder: Shipped, step: number): string {
  const { steps } = finder.bundle;
  const parent = steps.findIndex(({ next }) => next.includes(step));
  if (parent < 0) return "";
  const { screen, next } = steps[parent];
  if (!screen) return "";
  if (new Set(next).size === 1) return afterText(finder, parent);
  const via = screen.answers.flatMap((_, place) => (next[place] === step ? quotedAnswer(finder, screen, place) : []));
  const declined = `“${exitLabels(finder.bundle, screen).at(-1)}”`;
  return ` after ${listed(via, "or") || declined}`;
}

function stepText(finder: Shipped, step: number): string {
  const { screen } = finder.bundle.steps[step];
  return (
    (screen ? `From ${quotedQuestion(finder, screen)} on` : "In the results") +
    afterText(finder, step).replace(" ", ", ")
  );
}

/** How a rule's place reads, and the step at which most shoppers meet it; nothing, if it is gone. */
export function locate(finder: Shipped, place: RulePlace): { text: string; step: string } | undefined {
  const { fit, bundle } = finder;
  const { step, answers } = triggerOf(fit, place) ?? {};
  if (step !== undefined)
    return { text: place === "finder" ? "In the whole finder" : stepText(finder, step), step: fit.steps[step].id };
  const uses = bundle.steps.flatMap((own, index) =>
    screensOf(own).flatMap((screen) => {
      const places = screen.answers.flatMap((answer, at) =>
        answers?.some((pair) => pair[0] === screen.question && pair[1] === answer) ? at : [],
      );
      return places.length > 0 ? { screen, places, step: fit.steps[index] } : [];
    }),
  );
  const use = uses.toSorted((a, b) => b.step.share - a.step.share).at(0);
  if (!use) return undefined;
  const labels = use.places.map((at) => quotedAnswer(finder, use.screen, at));
  return { text: `After ${listed(labels, "or")} to ${quotedQuestion(finder, use.screen)}`, step: use.step.id };
}
