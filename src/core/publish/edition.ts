import { type Screen, screensOf } from "../../walk/bundle.ts";
import { ANSWERED, movesIn, PASSED, UNSURE } from "../../walk/visitReport.ts";
import type { Fit } from "../finder/fit.ts";
import type { Answer, Question } from "../questions/question.ts";
import type { Arm, AskedAnswer, AskedQuestion, Trail } from "../shop/visit.ts";

/** A finder as one export had it: what the numbers in its visits' reports stand for. Stored, and never changed. */
export type Edition = {
  /** The named version, if it was one. */
  version?: string;
  arm?: Arm;
  questions: AskedQuestion[];
  /** A step's own screen, then its fallbacks. The arm without a finder has no steps. */
  steps: { id: string; screens: Pick<Screen, "question" | "answers">[] }[];
};

export function editionOf({ questions, steps }: Pick<Fit, "questions" | "steps">): Edition {
  return {
    questions: questions.map(asked),
    steps: steps.map((step) => ({
      id: step.id,
      screens: screensOf(step).map(({ question, answers }) => ({ question, answers })),
    })),
  };
}

function asked({ id, kind, text, source, answers, whether }: Question): AskedQuestion {
  const question = { id, kind, text, source, answers: answers.map(askedAnswer) };
  return whether ? { ...question, whether: { ...whether, question: asked(whether.question) } } : question;
}

function askedAnswer({ id, label, parts }: Answer): AskedAnswer {
  return parts ? { id, label, parts: parts.map(askedAnswer) } : { id, label };
}

/** Gives nothing for a trail that this edition cannot have left. */
export function readTrail({ questions, steps }: Edition, text: string): Trail | undefined {
  const trail: Trail = { steps: [], asks: [], turns: [] };
  let passed = 0;
  for (const { step, code } of movesIn(text)) {
    const { id, screens } = steps.at(step) ?? {};
    if (id === undefined || !screens) return undefined;
    if (id !== trail.steps.at(-1)) {
      if (trail.steps.includes(id)) return undefined;
      trail.steps.push(id);
      trail.asks.push(screens.length > 0 ? questions[screens[0].question].id : "");
      passed = 0;
    }
    const screen = screens.at(passed++);
    if (code === PASSED) continue;
    if (!screen) return undefined;
    const question = questions[screen.question];
    const ids = screen.answers.map((answer) => question.answers[answer].id);
    const [given, boxes] = [code - ANSWERED, question.kind === "tick-any"];
    if (given >= (boxes ? 4 ** ids.length : ids.length)) return undefined;
    const isSet = (bit: number) => Math.floor(given / 2 ** bit) % 2 === 1;
    const shown = ids.filter((_, place) => !boxes || !isSet(ids.length + place));
    const chosen = ids.filter((_, place) => (boxes ? isSet(place) : place === given));
    trail.turns.push({ step: id, question, shown, chosen: code === UNSURE ? null : chosen });
  }
  return trail;
}
