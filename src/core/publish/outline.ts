import { isLearned } from "../questions/question.ts";
import { type Bundle, type QuestionKind, type Screen } from "../../walk/bundle.ts";
import { isFilter } from "../../walk/fitting.ts";
import { rank } from "../../walk/rank.ts";
import { FINDER_TEXTS } from "../../walk/texts.ts";
import { advance, exitOf, isOpen, type Position, type Reply, start, type Turn } from "../../walk/walk.ts";
import { wordsOn } from "../../walk/words.ts";
import { range } from "../lib/numbers.ts";
import type { Fit } from "../finder/fit.ts";
import type { StepNotes } from "../finder/marks.ts";
import { rangeLabel } from "../lib/scale.ts";
import type { Source } from "../shop/visit.ts";

/** A step as a person reads it, in the flowchart and in `asktree show`. */
export type OutlineStep = {
  step: number;
  id: string;
  /** Whether it is locked, and how many steps below it are pruned. */
  locked?: boolean;
  pruned?: number;
  /** The answers that lead here from the step above; none where every answer does. */
  via: string[];
  share: number;
  /** `index` is its place among the bundle's questions. */
  question?: { index: number; text: string; help?: string; kind: QuestionKind; source: Source; answers: string[] };
  /** The questions that follow "Not sure". */
  fallbacks: string[];
  /** The best products for a typical shopper here, and the replies that such a shopper gave. */
  products: { id: string; name: string }[];
  typical: Reply[];
  branches: OutlineStep[];
};

export const TOP_PRODUCTS = 3;
export const START = "Start";
export const ANY_ANSWER = "Then";
const { notSure: NOT_SURE, none: NONE } = FINDER_TEXTS;

export function outlineOf(bundle: Bundle, fit: Fit, notesOn: StepNotes = () => ({})): OutlineStep {
  /** `widest` has come the same way with the least filtering, and so can take every branch. */
  const describe = (step: number, via: string[], typical: Position, widest: Position): OutlineStep => {
    const { screen, next, fallbacks } = bundle.steps[step];
    const position = new Set(next).size > 1 && typical.pending[0] !== screen ? widest : typical;
    // What has sold out since training may have closed an answer, a whole branch, or the need to ask at all.
    const passedTo = position.path.at(position.path.indexOf(step) + 1);
    const passed = (to: number, by: string[]) =>
      describe(to, by, position, widest.pending[0] === screen ? advance(bundle, widest, null) : widest);
    const { turns } = position;
    const words = screen && wordsOn(bundle, screen, turns);
    const answers = words?.labels.filter(Boolean) ?? [];
    if (screen && passedTo !== undefined && answers.length < 2)
      return { ...passed(passedTo, via), share: fit.steps[step].share };
    return {
      step,
      id: fit.steps[step].id,
      ...notesOn(fit.steps[step].id),
      via,
      share: fit.steps[step].share,
      question: screen &&
        words && {
          index: screen.question,
          text: words.text,
          help: words.help,
          kind: bundle.questions[screen.question].kind,
          source: fit.questions[screen.question].source,
          answers,
        },
      fallbacks: fallbacks.map((fallback) => wordsOn(bundle, fallback, turns).text),
      products: rank(bundle, position, TOP_PRODUCTS).map((index) => {
        const { id, name } = bundle.products[index];
        return { id, name };
      }),
      typical: turns.map(({ reply }) => reply),
      branches: passedTo === undefined ? branchesOf(step, position, widest) : [passed(passedTo, [])],
    };
  };

  const branchesOf = (step: number, typical: Position, wider: Position): OutlineStep[] => {
    const { screen, next } = bundle.steps[step];
    if (!screen || typical.pending[0] !== screen) return [];
    const widest = wider.pending[0] === screen ? wider : typical;
    const filters = isFilter(bundle, screen);
    const replyFor = (exit: number) => (exit < screen.answers.length ? [exit] : filters ? null : []);
    const openFor = (position: Position) => (exit: number) => isOpen(bundle, position, replyFor(exit));
    const branches = Map.groupBy(range(next.length).filter(openFor(widest)), (exit) => next[exit]);
    return [...branches].map(([child, exits]) => {
      const position = exits.some(openFor(typical)) ? typical : widest;
      let { reply } = fit.steps[child];
      if ((!reply && !filters) || !exits.includes(exitOf(screen, reply ?? [])) || !isOpen(bundle, position, reply))
        reply = replyFor(exits.filter(openFor(position))[0]);
      const least = filters && exits.includes(screen.answers.length) ? null : reply;
      // A step that all answers lead to must not show just what one budget, or one answer to an own question, leaves.
      if (branches.size === 1) reply = filters || isLearned(fit.questions[screen.question]) ? least : null;
      const arrived = advance(bundle, position, reply);
      return describe(
        child,
        branches.size > 1 ? branchLabels(bundle, fit, screen, exits) : [],
        arrived,
        position === widest && least === reply ? arrived : advance(bundle, widest, least),
      );
    });
  };
  const first = start(bundle);
  return describe(0, [START], first, first);
}

/** The words for each exit of a screen: its answers, and then no answer. */
export function exitLabels(bundle: Bundle, screen: Screen): string[] {
  return [...wordsOn(bundle, screen, []).labels, isFilter(bundle, screen) ? NOT_SURE : NONE];
}

/** Neighbouring ranges read as one, unless they have custom wording. */
function branchLabels(bundle: Bundle, fit: Fit, screen: Screen, exits: number[]): string[] {
  const labels = exitLabels(bundle, screen).filter((_, exit) => exits.includes(exit));
  const { scale, answers } = fit.questions[screen.question];
  const taken = exits.map((exit) => screen.answers[exit]);
  const joinable = taken.every(
    (answer, index) => answer === taken[0] + index && answers[answer]?.label === labels[index],
  );
  if (!scale || scale.ceiling || !joinable || taken.length === 1) return labels;
  return [rangeLabel(answers[taken[0] - 1]?.below, answers[taken[0] + taken.length - 1].below, scale)];
}

/** The step itself first. */
export function stepsBelow(step: OutlineStep): OutlineStep[] {
  return [step, ...step.branches.flatMap(stepsBelow)];
}

export function viaText({ via }: OutlineStep): string {
  return via.join(" · ") || ANY_ANSWER;
}

export function replyText(bundle: Bundle, { screen, reply }: Turn): string {
  return reply ? reply.map((place) => exitLabels(bundle, screen)[place]).join(", ") || NONE : NOT_SURE;
}
