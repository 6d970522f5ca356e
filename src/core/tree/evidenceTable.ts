import { EVIDENCE_PER_NAT } from "../../walk/bundle.ts";
import { productFeatures } from "../catalog/features.ts";
import type { FitQuestion, Lesson } from "../finder/fit.ts";
import { range } from "../numbers.ts";
import { candidateFor } from "../questions/candidates.ts";
import { MIN_SHOPPERS, type Question } from "../questions/question.ts";
import { memoised } from "../remembering.ts";
import { beliefs } from "./belief.ts";
import { likelihoodRatios } from "./evidence.ts";
import { type Probe, probesOf, TICKED, UNTICKED } from "./probes.ts";
import { roundsOf } from "./rounds.ts";
import { contendersOf, taken, trialOf } from "./trial.ts";

export type EvidenceTable = ReturnType<typeof evidenceTable>;

/** Evidence stops at about 4 nats either way: no single answer rules a product in or out. */
const MOST_EVIDENCE = 127;

/** The one table that all steps share. Each question is weighed when it is first wanted. */
export function evidenceTable({ shop, likes, candidates }: Lesson) {
  const questions = candidates.map(({ question }) => question);
  const probes = candidates.flatMap(probesOf);
  const rounds = roundsOf(shop.shopperIds, likes, productFeatures(shop), probes);
  const belief = beliefs(rounds);
  const contenders = contendersOf(rounds);

  const weigh = memoised((probe: Probe) => {
    const ratios = likelihoodRatios(probe, rounds, belief);
    const counts = new Int32Array(probe.outcomes);
    for (let shopper = 0; shopper < probe.given.length; shopper++)
      if (probe.given[shopper] < counts.length) counts[probe.given[shopper]]++;
    return {
      ...probe,
      evidence: ratios.slice(0, -1).map((rows) => rows.map((row) => taken(row, contenders).map(Math.log))),
      // An answer that few have given could point at a person.
      shipped: ratios[rounds.count].map((row, outcome) =>
        counts[outcome] < MIN_SHOPPERS ? undefined : quantised(row),
      ),
    };
  });

  const known = new Map(probes.map((probe) => [keyOf(questions[probe.question], probe.box), probe]));
  const probesFor = (question: Question) => {
    const boxes = question.kind === "tick-any" ? range(question.answers.length) : [undefined];
    const keys = boxes.map((box) => keyOf(question, box));
    if (!keys.every((key) => known.has(key)))
      probesOf(candidateFor(shop, question), -1).forEach((probe, place) =>
        known.set(keys[place], known.get(keys[place]) ?? probe),
      );
    return keys.flatMap((key) => known.get(key) ?? []).map(weigh);
  };

  return {
    questions,
    probes,
    chances: belief[rounds.count],
    weigh,
    probesFor,
    trialAmong: (wanted: (product: number) => boolean) => trialOf(rounds, belief, contenders, wanted),
    weighed(question: Question): FitQuestion {
      const rows = probesFor(question).map(({ shipped }) => shipped);
      const listed = (row: Int8Array | undefined) => row && [...row];
      const answers = question.answers.map((answer, place) =>
        question.kind === "tick-any"
          ? { ...answer, evidence: listed(rows[place][TICKED]), unticked: listed(rows[place][UNTICKED]) }
          : { ...answer, evidence: listed(rows[0][place]) },
      );
      return { ...question, answers };
    },
  };
}

/** What decides who gives which outcome. */
function keyOf({ id, answers }: Question, box: number | undefined): string {
  return JSON.stringify([
    id,
    (box === undefined ? answers : [answers[box]]).map((answer) => [answer.id, answer.phrases]),
  ]);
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
