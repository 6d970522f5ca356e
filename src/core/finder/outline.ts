import { type Bundle, labelsOn, type QuestionKind, type Screen } from "../../walk/bundle.ts";
import { isFilter } from "../../walk/fitting.ts";
import { rank } from "../../walk/rank.ts";
import { advance, exitOf, isOpen, type Position, type Reply, start, type Turn } from "../../walk/walk.ts";
import { wordsOn } from "../../walk/words.ts";
import { range } from "../numbers.ts";
import type { Source } from "../questions/question.ts";
import { rangeLabel } from "../questions/ranges.ts";
import type { Fit } from "./fit.ts";

/** A step as a person reads it, in the flowchart and in `asktree show`. */
export type OutlineStep = {
  step: number;
  id: string;
  /** She has locked it, or pruned this many steps below it. */
  locked?: boolean;
  pruned?: number;
  /** The answers that lead here from the step above; none where every answer does. */
  via: string[];
  share: number;
  /** `index` is its place among the bundle's questions. */
  question?: { index: number; text: string; kind: QuestionKind; source: Source; answers: string[] };
  /** The questions that follow "Not sure". */
  fallbacks: string[];
  /** The best products for a typical shopper here, and the replies that make her so. */
  products: { id: string; name: string }[];
  typical: Reply[];
  branches: OutlineStep[];
};

const TOP_PRODUCTS = 3;
export const START = "Start";
const NOT_SURE = "Not sure";
const NONE = "None of these";

export function outlineOf(bundle: Bundle, fit: Fit): OutlineStep {
  const describe = (step: number, via: string[], position: Position): OutlineStep => {
    const { screen, fallbacks } = bundle.steps[step];
    // What has sold out since training may have closed an answer, a whole branch, or the need to ask at all.
    const passedTo = position.path.at(position.path.indexOf(step) + 1);
    if (screen && passedTo !== undefined && answersOn(bundle, screen).length < 2)
      return { ...describe(passedTo, via, position), share: fit.steps[step].share };
    return {
      step,
      id: fit.steps[step].id,
      via,
      share: fit.steps[step].share,
      question: screen && questionOn(screen, position),
      fallbacks: fallbacks.map(({ question }) => bundle.questions[question].text),
      products: rank(bundle, position, TOP_PRODUCTS).map((index) => {
        const { id, name } = bundle.products[index];
        return { id, name };
      }),
      typical: position.turns.map(({ reply }) => reply),
      branches: passedTo === undefined ? branchesOf(step, position) : [describe(passedTo, [], position)],
    };
  };

  const questionOn = (screen: Screen, { turns }: Position) => {
    const { kind } = bundle.questions[screen.question];
    const { text } = wordsOn(bundle, screen, turns);
    return {
      index: screen.question,
      text,
      kind,
      source: fit.questions[screen.question].source,
      answers: answersOn(bundle, screen),
    };
  };

  const branchesOf = (step: number, position: Position): OutlineStep[] => {
    const { screen, next } = bundle.steps[step];
    if (!screen || position.pending[0] !== screen) return [];
    const replyFor = (exit: number) => (exit < screen.answers.length ? [exit] : isFilter(bundle, screen) ? null : []);
    const open = range(next.length).filter((exit) => isOpen(bundle, position, replyFor(exit)));
    const branches = Map.groupBy(open, (exit) => next[exit]);
    return [...branches].map(([child, exits]) => {
      let { reply } = fit.steps[child];
      const strays = isFilter(bundle, screen) && !exits.includes(exitOf(screen, reply ?? []));
      if (strays || !isOpen(bundle, position, reply)) reply = replyFor(exits[0]);
      return describe(
        child,
        branches.size > 1 ? branchLabels(bundle, fit, screen, exits) : [],
        advance(bundle, position, reply),
      );
    });
  };
  return describe(0, [START], start(bundle));
}

function answersOn(bundle: Bundle, screen: Screen): string[] {
  return labelsOn(bundle, screen).filter(Boolean);
}

/** Neighbouring ranges read as one, unless she has given them words of her own. */
function branchLabels(bundle: Bundle, fit: Fit, screen: Screen, exits: number[]): string[] {
  const labels = exits.map((exit) => labelsOn(bundle, screen).at(exit) ?? (isFilter(bundle, screen) ? NOT_SURE : NONE));
  const { scale, answers } = fit.questions[screen.question];
  const taken = exits.map((exit) => screen.answers[exit]);
  const joinable = taken.every(
    (answer, index) => answer === taken[0] + index && answers[answer]?.label === labels[index],
  );
  if (!scale || !joinable || taken.length === 1) return labels;
  return [rangeLabel(answers[taken[0] - 1]?.below, answers[taken[0] + taken.length - 1].below, scale)];
}

export function viaText({ via }: OutlineStep): string {
  return via.join(" · ") || "Any answer";
}

export function replyText(bundle: Bundle, { screen, reply }: Turn): string {
  return reply ? reply.map((place) => labelsOn(bundle, screen)[place]).join(", ") || NONE : NOT_SURE;
}
