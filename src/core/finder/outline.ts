import { type Bundle, labelsOn, type Screen } from "../../walk/bundle.ts";
import { rank } from "../../walk/rank.ts";
import { type Reply, type Turn, walk } from "../../walk/walk.ts";
import { range } from "../numbers.ts";
import { rangeLabel } from "../questions/ranges.ts";
import type { Fit } from "./fit.ts";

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
    const branches = Map.groupBy(range(next.length), (exit) => next[exit]);
    return {
      step,
      via,
      share,
      question: screen &&
        asked && { id: asked.id, text: asked.text, kind: asked.kind, answers: labelsOn(bundle, screen) },
      fallbacks: fallbacks.map(({ question }) => bundle.questions[question].text),
      products: rank(bundle, walk(bundle, typical), TOP_PRODUCTS).map((index) => {
        const { id, name } = bundle.products[index];
        return { id, name };
      }),
      typical,
      branches: [...branches].map(([child, taken]) =>
        describe(child, screen && branches.size > 1 ? branchLabels(bundle, fit, screen, taken) : []),
      ),
    };
  };
  return describe(0, []);
}

/** Neighbouring ranges read as one, unless she has given them words of her own. */
function branchLabels(bundle: Bundle, fit: Fit, screen: Screen, exits: number[]): string[] {
  const labels = exits.map((exit) => labelsOn(bundle, screen).at(exit) ?? NONE);
  const { scale, answers } = fit.questions[screen.question];
  const taken = exits.map((exit) => screen.answers[exit]);
  const joinable = taken.every(
    (answer, index) => answer === taken[0] + index && answers[answer]?.label === labels[index],
  );
  if (!scale || !joinable || taken.length === 1) return labels;
  return [rangeLabel(answers[taken[0] - 1]?.below, answers[taken[0] + taken.length - 1].below, scale)];
}

export function viaText({ step, via }: OutlineStep): string {
  return step === 0 ? "Start" : via.join(" · ") || "Any answer";
}

export function replyText(bundle: Bundle, { screen, reply }: Turn): string {
  return reply ? reply.map((place) => labelsOn(bundle, screen)[place]).join(", ") || NONE : "Not sure";
}
