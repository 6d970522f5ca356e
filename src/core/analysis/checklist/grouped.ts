import type { Screen } from "../../../walk/bundle.ts";
import type { BundledFinder } from "../../publish/toBundle.ts";
import { sum } from "../../lib/numbers.ts";
import { afterText, quotedQuestion } from "../../publish/rules/placeText.ts";
import { counted } from "../../lib/text.ts";
import { stepRoute, type FindingEntry } from "./finding.ts";

/** Something found on a screen, such as one of its answers, and the ids of any rules that cause it. */
export type Occurrence = { step: number; screen: Screen; label: string; rules?: string[] };

/** One entry for each question, however often it is asked. It leads to the busiest step, and the busiest comes first. */
export function entriesByQuestion(
  finder: BundledFinder,
  found: Occurrence[],
  panel: string,
  say: (question: string, labels: string[]) => string,
): FindingEntry[] {
  const { steps, questions } = finder.fit;
  const busiestFirst = found.toSorted((a, b) => steps[b.step].share - steps[a.step].share);
  return [...Map.groupBy(busiestFirst, ({ screen }) => questions[screen.question].id).values()]
    .map((occurrences) => {
      const [{ step, screen }] = occurrences;
      const places = [...new Set(occurrences.map((occurrence) => occurrence.step))];
      const text = say(quotedQuestion(finder, screen), [...new Set(occurrences.map(({ label }) => label))]);
      const where = places.length > 1 ? ` at ${counted(places.length, "step")}` : afterText(finder, step);
      const ids = occurrences.flatMap(({ rules = [] }) => rules);
      const sentence = `${text}${where}.`;
      return {
        share: sum(places.map((place) => steps[place].share)),
        entry: {
          text: sentence,
          route: stepRoute(steps[step].id, panel),
          rule: ids.length > 0 ? { ids, why: `As a result, ${sentence}` } : undefined,
        },
      };
    })
    .toSorted((a, b) => b.share - a.share)
    .map(({ entry }) => entry);
}
