import { type BundleAnswer, EVIDENCE_PER_NAT, SCORE_PER_NAT, type Screen } from "../../walk/bundle.ts";
import { productFeatures } from "../catalog/features.ts";
import type { Shop } from "../catalog/shop.ts";
import { InputError } from "../inputError.ts";
import { type Progress, stage } from "../progress.ts";
import { questionFrom } from "../questions/candidates.ts";
import type { Answer, Question } from "../questions/question.ts";
import { byText } from "../text.ts";
import { beliefs } from "./belief.ts";
import { likelihoodRatios } from "./evidence.ts";
import { grow, type GrownStep } from "./grow.ts";
import { likesOf } from "./likes.ts";
import { type Probe, probesOf, TICKED, UNTICKED } from "./probes.ts";
import { roundsOf } from "./rounds.ts";
import { trialOf } from "./trial.ts";

export type FitQuestion = Omit<Question, "answers"> & { answers: (Answer & BundleAnswer)[] };

/** What was learned, and nothing that she decided. Per-product arrays follow `productIds`. */
export type Fit = {
  productIds: string[];
  belief: number[];
  questions: FitQuestion[];
  steps: GrownStep[];
  /** How many shoppers' likes it rests on, and how many questions there were to choose from. */
  shoppers: number;
  candidates: number;
};

/** Evidence stops at about 4 nats either way: no single answer rules a product in or out. */
const MOST_EVIDENCE = 127;

/** The `evidence` method; docs/ranking.md explains it. */
export function learn(shop: Shop, maxQuestions: number, progress: Progress): Fit {
  if (shop.products.length === 0) throw new InputError("There are no products yet. Import a products file first.");
  progress("Reading the answers", 0);
  const likes = likesOf(shop.choices, shop.shopperIds.length, shop.products.length);
  if (likes.products.length === 0)
    throw new InputError("There is nothing to learn from yet. Import reviews or orders first.");

  const candidates = shop.shopperAttributes
    .flatMap((attribute) => {
      const question = questionFrom(attribute, shop.currency);
      return question ? [{ question, attribute }] : [];
    })
    .toSorted((a, b) => byText(a.question.id, b.question.id));
  const questions = candidates.map(({ question }) => question);
  const probes = candidates.flatMap(({ question, attribute }, index) => probesOf(question, index, attribute));

  const rounds = roundsOf(shop.shopperIds, likes, productFeatures(shop), probes);
  const belief = beliefs(rounds);
  const { trial, enter } = trialOf(rounds, belief);
  const table = new Map<Probe, Int8Array[]>();
  const tried = probes.map((probe, index) => {
    progress("Weighing the answers", 0.1 + (0.6 * index) / probes.length);
    const ratios = likelihoodRatios(probe, rounds, belief);
    table.set(probe, ratios[rounds.count].map(quantised));
    return enter(probe, ratios);
  });
  const steps = grow(trial, questions, tried, maxQuestions, stage(progress, 0.7, 1));

  return {
    productIds: shop.products.map(({ id }) => id),
    belief: Array.from(
      belief[rounds.count],
      (chance) => Math.round(SCORE_PER_NAT * Math.log(chance * shop.products.length)) || 0,
    ),
    ...askedOnly(steps, questions, table),
    shoppers: likes.weights.filter((weight) => weight > 0).length,
    candidates: questions.length,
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
  steps: GrownStep[],
  candidates: Question[],
  table: Map<Probe, Int8Array[]>,
): Pick<Fit, "questions" | "steps"> {
  const screens = steps.flatMap(({ screen, fallbacks }) => (screen ? [screen, ...fallbacks] : []));
  const shown = [...Map.groupBy(screens, ({ question }) => question)].map(([question, uses]) => ({
    question,
    answers: [...new Set(uses.flatMap(({ answers }) => answers))].toSorted((a, b) => a - b),
  }));
  const evidenceOf = (question: number, answer: number) => {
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
