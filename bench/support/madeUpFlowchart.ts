import type { Page } from "playwright-core";
import type { OutlineStep } from "../../src/core/publish/outline.ts";
import { range } from "../../src/core/lib/numbers.ts";
import type { Bundle, Step } from "../../src/walk/bundle.ts";
import type { Reply } from "../../src/walk/walk.ts";

const LETTERS = ["A", "B", "C", "D"];

/** A made-up flowchart over a bundle's products: `depth` questions of four answers, the first of which has three. */
export function madeUpFlowchart(bundle: Bundle, depth: number) {
  const questions = range(depth).map((level) => ({
    kind: "pick-one" as const,
    text: `Made-up question ${level + 1}?`,
    answers: LETTERS.slice(level === 0 ? 1 : 0).map((letter) => ({ label: `${letter}${level + 1}` })),
  }));
  const steps: Step[] = [];
  const grow = (via: string, typical: Reply[], share: number): OutlineStep => {
    const step = steps.push({ next: [], fallbacks: [] }) - 1;
    const index = typical.length;
    const question = questions.at(index);
    const answers = question?.answers.map(({ label }) => label) ?? [];
    const branches = answers.map((label, place) => grow(label, [...typical, [place]], share / answers.length));
    if (question) {
      steps[step].screen = { question: index, answers: range(answers.length), weights: answers.map(() => 0) };
      steps[step].next = branches.map((branch) => branch.step);
    }
    return {
      step,
      id: `step/${typical.join("/")}`,
      via: [via],
      share,
      question: question && { ...question, index, source: "shoppers", answers },
      fallbacks: [],
      products: range(3).map((place) => bundle.products[(step + place) % bundle.products.length]),
      typical,
      branches,
    };
  };
  return {
    outline: grow("Start", [], 1),
    bundle: { ...bundle, questions, steps },
    ids: questions.map(({ text, answers }) => ({ question: text, answers: answers.map(({ label }) => label) })),
  };
}

/** From now on, the page is given a made-up flowchart in place of its finder's. Five questions make 1,024 steps. */
export async function serveFlowchart(page: Page, depth: () => number): Promise<void> {
  await page.route(/\/api\/projects\/\d+\/finder(\?|$)/, async (route) => {
    const view: { bundle: Bundle } = await (await route.fetch()).json();
    await route.fulfill({ json: { ...view, ...madeUpFlowchart(view.bundle, depth()) } });
  });
}
