import { EVIDENCE_PER_NAT, SCORE_PER_NAT, type Screen } from "../../walk/bundle.ts";
import { productFeatures } from "../catalog/features.ts";
import { growFilters } from "../filters/growFilters.ts";
import { shelfOf } from "../filters/shelf.ts";
import type { FitStep, Learned, Lesson } from "../finder/fit.ts";
import { type Progress, stage } from "../progress.ts";
import type { Question } from "../questions/question.ts";
import { beliefs } from "./belief.ts";
import { likelihoodRatios } from "./evidence.ts";
import { grow } from "./grow.ts";
import { type Probe, probesOf, TICKED, UNTICKED } from "./probes.ts";
import { roundsOf } from "./rounds.ts";
import { contendersOf, taken, trialOf } from "./trial.ts";

/** Evidence stops at about 4 nats either way: no single answer rules a product in or out. */
const MOST_EVIDENCE = 127;

/** The `evidence` method; docs/ranking.md explains it. */
export function learnEvidence({ shop, likes, candidates, settings }: Lesson, progress: Progress): Learned {
  const questions = candidates.map(({ question }) => question);
  const probes = candidates.flatMap(probesOf);

  const rounds = roundsOf(shop.shopperIds, likes, productFeatures(shop), probes);
  const belief = beliefs(rounds);
  const contenders = contendersOf(rounds);
  const table = new Map<Probe, Int8Array[]>();
  const weighed = probes.map((probe, index) => {
    progress("Weighing the answers", 0.1 + (0.6 * index) / probes.length);
    const ratios = likelihoodRatios(probe, rounds, belief);
    table.set(probe, ratios[rounds.count].map(quantised));
    return {
      ...probe,
      evidence: ratios.slice(0, -1).map((rows) => rows.map((row) => taken(row, contenders).map(Math.log))),
    };
  });

  let grown = 0;
  const steps = growFilters(
    shelfOf(shop, belief[rounds.count]),
    questions,
    settings.maxQuestions,
    (products, share) => {
      const wanted = products !== "all" && new Set(products);
      const trial = trialOf(rounds, belief, weighed, contenders, (product) => !wanted || wanted.has(product));
      // The whole range is grown first, and then its types.
      const from = Math.min(1, 0.7 + 0.15 * grown);
      grown += share;
      return grow(
        trial,
        questions,
        settings.maxQuestions,
        share,
        stage(progress, from, Math.min(1, 0.7 + 0.15 * grown)),
      );
    },
  );

  return {
    belief: Array.from(
      belief[rounds.count],
      (chance) => Math.round(SCORE_PER_NAT * Math.log(chance * shop.products.length)) || 0,
    ),
    ...askedOnly(steps, questions, table),
  };
}

function quantised(ratios: Float64Array): Int8Array {
  const evidence = new Int8Array(ratios.length);
  for (let product = 0; product < ratios.length; product++) {
    evidence[product] = Math.max(
      -MOST_EVIDENCE,
      Math.min(MOST_EVIDENCE, Math.round(EVIDENCE_PER_NAT * Math.log(ratios[product]))),
    );
  }
  return evidence;
}

/** Keeps the questions and answers that some screen shows, with their evidence, and renumbers the screens to match. */
function askedOnly(
  steps: FitStep[],
  candidates: Question[],
  table: Map<Probe, Int8Array[]>,
): Pick<Learned, "questions" | "steps"> {
  const screens = steps.flatMap(({ screen, fallbacks }) => (screen ? [screen, ...fallbacks] : []));
  const shown = [...Map.groupBy(screens, ({ question }) => question)].map(([question, uses]) => ({
    question,
    answers: [...new Set(uses.flatMap(({ answers }) => answers))].toSorted((a, b) => a - b),
  }));
  const evidenceOf = (question: number, answer: number) => {
    if (candidates[question].filter) return {};
    const [[{ box }, rows]] = [...table].filter(
      ([probe]) => probe.question === question && (probe.box ?? answer) === answer,
    );
    return box === undefined
      ? { evidence: [...rows[answer]] }
      : { evidence: [...rows[TICKED]], unticked: [...rows[UNTICKED]] };
  };
  const renumbered = (screen: Screen): Screen => {
    const question = shown.findIndex((kept) => kept.question === screen.question);
    return { ...screen, question, answers: screen.answers.map((answer) => shown[question].answers.indexOf(answer)) };
  };
  return {
    questions: shown.map(({ question, answers }) => ({
      ...candidates[question],
      answers: answers.map((answer) => ({ ...candidates[question].answers[answer], ...evidenceOf(question, answer) })),
    })),
    steps: steps.map((step) => ({
      ...step,
      screen: step.screen && renumbered(step.screen),
      fallbacks: step.fallbacks.map(renumbered),
    })),
  };
}
