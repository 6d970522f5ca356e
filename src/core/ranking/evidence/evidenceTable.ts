import { EVIDENCE_PER_NAT } from "../../../walk/bundle.ts";
import { productFeatures } from "../../shop/features.ts";
import type { FitQuestion } from "../../finder/fit.ts";
import { range } from "../../lib/numbers.ts";
import { candidateFor } from "../../questions/candidates.ts";
import { MIN_SHOPPERS, type Question } from "../../questions/question.ts";
import { memoised } from "../../lib/memo.ts";
import { beliefs } from "./belief.ts";
import { likelihoodRatios } from "./evidence.ts";
import { type AnswerVariable, variablesOf, TICKED, UNTICKED } from "./variables.ts";
import { crossValidationOf } from "./folds.ts";
import { mostLikedOf, taken, validationSetOf } from "./validationSet.ts";
import type { TrainingData } from "../method.ts";

export type EvidenceTable = ReturnType<typeof evidenceTable>;

/** Evidence stops at about 4 nats either way: no single answer rules a product in or out. */
const MOST_EVIDENCE = 127;

/** The one table that all steps share. Each question is weighed when it is first wanted. */
export function evidenceTable({ shop, likes, candidates }: TrainingData) {
  const questions = candidates.map(({ question }) => question);
  const variables = candidates.flatMap(variablesOf);
  const rounds = crossValidationOf(shop.shopperIds, likes, productFeatures(shop), variables);
  const belief = beliefs(rounds);
  const mostLiked = mostLikedOf(rounds);

  const weigh = memoised((variable: AnswerVariable) => {
    const ratios = likelihoodRatios(variable, rounds, belief);
    const counts = new Int32Array(variable.outcomes);
    for (let shopper = 0; shopper < variable.given.length; shopper++)
      if (variable.given[shopper] < counts.length) counts[variable.given[shopper]]++;
    return {
      ...variable,
      evidence: ratios.slice(0, -1).map((rows) => rows.map((row) => taken(row, mostLiked).map(Math.log))),
      // An answer that few have given could point at a person.
      shipped: ratios[rounds.count].map((row, outcome) =>
        counts[outcome] < MIN_SHOPPERS ? undefined : quantised(row),
      ),
    };
  });

  const known = new Map(variables.map((variable) => [keyOf(questions[variable.question], variable.box), variable]));
  const variablesFor = (question: Question) => {
    const boxes = question.kind === "tick-any" ? range(question.answers.length) : [undefined];
    const keys = boxes.map((box) => keyOf(question, box));
    if (!keys.every((key) => known.has(key)))
      variablesOf(candidateFor(shop, question), -1).forEach((variable, place) =>
        known.set(keys[place], known.get(keys[place]) ?? variable),
      );
    return keys.flatMap((key) => known.get(key) ?? []).map(weigh);
  };

  return {
    questions,
    variables,
    chances: belief[rounds.count],
    weigh,
    variablesFor,
    validationAmong: (wanted: (product: number) => boolean) => validationSetOf(rounds, belief, mostLiked, wanted),
    weighed(question: Question): FitQuestion {
      const rows = variablesFor(question).map(({ shipped }) => shipped);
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
