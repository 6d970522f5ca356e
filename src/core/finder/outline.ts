import { type Bundle, labelsOn } from "../../walk/bundle.ts";
import { rank } from "../../walk/rank.ts";
import { type Reply, type Turn, walk } from "../../walk/walk.ts";
import { range } from "../numbers.ts";
import type { Fit } from "../tree/learn.ts";

/** A step as a person reads it, in the flowchart and in `asktree show`. */
export type OutlineStep = {
  step: number;
  /** The answers that lead here from the step above; none where every answer does. */
  via: string[];
  share: number;
  question?: { id: string; text: string; kind: string; answers: string[] };
  /** The questions that follow "Not sure". */
  fallbacks: string[];
  /** The best products for a typical shopper here, and the replies that make her so. */
  products: { id: string; name: string }[];
  typical: Reply[];
  branches: OutlineStep[];
};

const TOP_PRODUCTS = 3;
const NONE = "None of these";

export function outlineOf(bundle: Bundle, fit: Fit): OutlineStep {
  const describe = (step: number, via: string[]): OutlineStep => {
    const { screen, next, fallbacks } = bundle.steps[step];
    const { share, typical } = fit.steps[step];
    const asked = screen && bundle.questions[screen.question];
    const exits = screen ? [...labelsOn(bundle, screen), NONE] : [];
    const branches = Map.groupBy(range(next.length), (exit) => next[exit]);
    return {
      step,
      via,
      share,
      question: screen &&
        asked && { id: asked.id, text: asked.text, kind: asked.kind, answers: labelsOn(bundle, screen) },
      fallbacks: fallbacks.map(({ question }) => bundle.questions[question].text),
      products: rank(bundle, walk(bundle, typical).turns, TOP_PRODUCTS).map((index) => {
        const { id, name } = bundle.products[index];
        return { id, name };
      }),
      typical,
      branches: [...branches].map(([child, taken]) =>
        describe(child, branches.size > 1 ? taken.map((exit) => exits[exit]) : []),
      ),
    };
  };
  return describe(0, []);
}

export function viaText({ step, via }: OutlineStep): string {
  return step === 0 ? "Start" : via.join(" · ") || "Any answer";
}

export function replyText(bundle: Bundle, { screen, reply }: Turn): string {
  return reply ? reply.map((place) => labelsOn(bundle, screen)[place]).join(", ") || NONE : "Not sure";
}
