import { EVIDENCE_PER_NAT } from "../../../walk/bundle.ts";
import type { FitAnswer, FitQuestion } from "../../finder/fit.ts";
import { lazily, memoised } from "../../lib/memo.ts";
import { range } from "../../lib/numbers.ts";
import { candidateFor } from "../../questions/candidates.ts";
import { type Candidate, MIN_SHOPPERS, type Question } from "../../questions/question.ts";
import { descriptionWords } from "../../shop/descriptionWords.ts";
import { productFeatures } from "../../shop/features.ts";
import { likeCounts } from "../../shop/likes.ts";
import { catalogText, readOnce } from "../../shop/readings.ts";
import type { TrainingData } from "../method.ts";
import { beliefs } from "./belief.ts";
import { likelihoodRatios, priorRatios } from "./evidence.ts";
import { countLikes, type Counts, crossValidationOf } from "./folds.ts";
import { mostLikedOf, taken, validationSetOf } from "./validationSet.ts";
import { type AnswerVariable, firstTicked, TICKED, UNTICKED, variablesOf } from "./variables.ts";
import { countPeople, withoutTypedCases } from "../../shop/retained.ts";

export type EvidenceTable = ReturnType<typeof evidenceTable>;

/** Evidence stops at about 4 nats either way: no single answer rules a product in or out. */
const MOST_EVIDENCE = 127;
/** A product is often chosen for an answer where its shoppers give it this much more than others do. */
const OFTEN = 1.25;

/** The one table that all steps share. Each question is weighed when it is first wanted. */
export function evidenceTable({ shop, likes, candidates, advice }: TrainingData) {
  const questions = candidates.map(({ question }) => question);
  const variables = candidates.flatMap(variablesOf);
  const words = readOnce(shop, ["description words", ...catalogText(shop)], () => descriptionWords(shop));
  const features = productFeatures({ ...shop, productAttributes: [...shop.productAttributes, ...words] });
  const rounds = crossValidationOf(shop, likes, features, variables);
  const belief = beliefs(rounds);
  const mostLiked = mostLikedOf(rounds);

  const weigh = memoised((variable: AnswerVariable) => {
    // An answer that few have given could point at a person, so it has its matches alone, or nothing.
    // One that only the merchandiser's typed cases give points at nobody.
    const isRare = (outcome: number) => {
      const people = countPeople(shop, (shopper) => variable.given[shopper] === outcome, MIN_SHOPPERS);
      return people > 0 ? people < MIN_SHOPPERS : !variable.given.includes(outcome);
    };
    const { matches } = variable;
    const isLearned = !matches || !isRare(TICKED);
    const counts = lazily(() => countLikes(rounds, variable));
    const ratios = isLearned
      ? likelihoodRatios(variable, counts(), rounds, belief)
      : belief.map((own) => priorRatios(matches, own));
    return {
      ...variable,
      evidence: ratios.slice(0, -1).map((rows) => rows.map((row) => taken(row, mostLiked).map(Math.log))),
      shipped: ratios[rounds.count].map((row, outcome) => (!matches && isRare(outcome) ? undefined : quantised(row))),
      oftenChosen: matches && isLearned ? oftenChosen(variable, counts(), ratios[rounds.count][TICKED]) : undefined,
    };
  });
  const oftenChosen = (variable: AnswerVariable, { learned }: Counts, ratios: Float64Array) => {
    const counts = learned[rounds.count][TICKED];
    // Recent likes weigh more than one each, so the shoppers are counted too.
    const ticking = range(variable.given.length).filter((shopper) => variable.given[shopper] === TICKED);
    const shoppers = likeCounts(likes, counts.length, withoutTypedCases(shop, ticking));
    return range(counts.length).filter(
      (product) => Math.min(counts[product], shoppers[product]) >= MIN_SHOPPERS && ratios[product] >= OFTEN,
    );
  };

  const known = new Map(variables.map((variable) => [keyOf(questions[variable.question], variable.box), variable]));
  const remember = (candidate: Candidate) =>
    variablesOf(candidate, -1).forEach((variable) => {
      const key = keyOf(candidate.question, variable.box);
      if (!known.has(key)) known.set(key, variable);
    });
  const libraryCandidates = lazily(() => new Map(advice?.().map((candidate) => [candidate.question.id, candidate])));

  /** One for each box, or one for a whole question. Each answer of an advice question is a box. */
  const variablesFor = (question: Question) => {
    const boxes = question.kind === "tick-any" || question.advice ? range(question.answers.length) : [undefined];
    const keys = boxes.map((box) => keyOf(question, box));
    const isKnown = () => keys.every((key) => known.has(key));
    const listed = !isKnown() && question.source === "library" && libraryCandidates().get(question.id);
    if (listed) remember(listed);
    if (!isKnown()) remember(candidateFor(shop, question));
    return keys.flatMap((key) => known.get(key) ?? []).map(weigh);
  };

  return {
    questions,
    variables,
    features,
    chances: belief[rounds.count],
    weigh,
    variablesFor,
    /** The variables of a screen as a shopper answers it: of the boxes of pick-one advice, just one is ticked. */
    screenFor(question: Question) {
      const own = variablesFor(question);
      if (!question.advice || question.kind === "tick-any") return own;
      const evidence = range(rounds.count).map((round) => own.map((box) => box.evidence[round][TICKED]));
      return [{ ...firstTicked(own), evidence }];
    },
    validationAmong: (wanted: (product: number) => boolean) => validationSetOf(rounds, belief, mostLiked, wanted),
    weighed(question: Question): FitQuestion {
      const own = variablesFor(question);
      const listed = (row: Int8Array | undefined) => row && [...row];
      const answers = question.answers.map((answer, place): FitAnswer => {
        if (own[0].box === undefined) return { ...answer, evidence: listed(own[0].shipped[place]) };
        const { shipped, matches, oftenChosen: often } = own[place];
        const strengths = listed(matches);
        // Must-haves are never learned.
        if (question.advice?.must)
          return { ...answer, strengths, evidence: undefined, unticked: undefined, oftenChosen: undefined };
        const unticked = question.kind === "tick-any" ? listed(shipped[UNTICKED]) : undefined;
        return { ...answer, strengths, oftenChosen: often, evidence: listed(shipped[TICKED]), unticked };
      });
      return { ...question, answers };
    },
  };
}

/** What decides who gives which outcome, and which products match it. */
function keyOf({ id, answers, advice }: Question, box: number | undefined): string {
  const own = box === undefined ? answers : [answers[box]];
  return JSON.stringify([
    id,
    advice?.must,
    own.map((answer) => [answer.id, answer.phrases, answer.against, answer.ignore, answer.suggested]),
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
