import { type OutlineStep, viaText } from "../../../core/publish/outline.ts";
import { searchKey } from "../../../core/lib/text.ts";
import { type StepTree, trailTo } from "../../ui/stepTree.ts";

export type Hit = { step: OutlineStep; text: string; path: string };

const KINDS: Record<string, (step: OutlineStep) => string[]> = {
  Questions: ({ question, fallbacks }) => (question ? [question.text, ...fallbacks] : []),
  // An answer is found at the step that it leads to; one with no branch of its own, where it is asked.
  Answers: ({ via, question, branches }) => [
    ...via,
    ...(question?.answers.filter((answer) => !branches.some((branch) => branch.via.includes(answer))) ?? []),
  ],
  Products: ({ products }) => products.map(({ name }) => name),
};

/** Each kind's hits, the busiest step first. Some of the words may name the path: "gravel budget". */
export function searchSteps(tree: StepTree, query: string): { kind: string; hits: Hit[] }[] {
  const words = searchKey(query).split(" ").filter(Boolean);
  const steps = [...tree.steps.values()]
    .toSorted((a, b) => b.share - a.share)
    .map((step) => ({ step, path: trailTo(tree, step).map(viaText).join(" › ") }));
  return Object.entries(KINDS).flatMap(([kind, textsOf]) => {
    const hits = steps.flatMap(({ step, path }) => {
      const text = textsOf(step).find((each) => {
        const own = searchKey(each);
        const missing = words.filter((word) => !own.includes(word));
        return missing.length < words.length && missing.every((word) => searchKey(path).includes(word));
      });
      return text === undefined ? [] : [{ step, text, path }];
    });
    return hits.length > 0 ? [{ kind, hits }] : [];
  });
}
