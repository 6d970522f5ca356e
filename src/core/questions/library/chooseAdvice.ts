import { mean, range, sum } from "../../lib/numbers.ts";
import { isYes, STRENGTH } from "../matching/matches.ts";
import { MAX_BOXES, type Question } from "../question.ts";
import type { AdviceCandidate } from "./adviceCandidates.ts";
import { isGeneral } from "./kinds.ts";

/** What each answer of a question adds to the ranking of held-out shoppers, in nats, and the weight of their likes. */
export type AnswerGains = (question: Question) => { gains: number[]; mass: number };

/** A question with the answers that these products support. `place` is its place in the library's order. */
export type AdviceOption = { question: Question; worth: number; place: number; supported: boolean };

/** A question is put only where it suits this share of the products. */
const LEAST_SUITED = 0.5;
/** The share of the products that its answers must reach. */
const LEAST_REACH = { must: 0.1, own: 0.2, general: 0.3 };
/** A passing word in more descriptions than this is the shop's way of speaking, and no answer. */
const MOST_SHARE = 0.9;
/** Fewer boxes look like a list with something missing. */
const FEWEST_BOXES = 3;
/** An answer needs one product in so many, or a stray word would do. */
const RAREST = 100;
/** In nats: reviews support an answer that gains this much on held-out shoppers. */
const LEAST_GAIN = 2;
/** Each place further down the library's order counts for this much. */
const DECAY = 0.85;
/** A tenth of a nat per like, as measured, is worth as much as the library's first question with full reach. */
const WORTH_PER_NAT = 10;

/** The library's questions that could be asked of these products, the most useful first. */
export function adviceOptions(candidates: AdviceCandidate[], products: number[], gainsOf: AnswerGains): AdviceOption[] {
  return candidates
    .flatMap((candidate) => {
      const places = products.flatMap((product) => (candidate.suits[product] < 0 ? [] : candidate.suits[product]));
      const isSuited = places.length > 0 && places.length >= LEAST_SUITED * products.length;
      return (isSuited && optionOf(candidate, products, mean(places), gainsOf)) || [];
    })
    .toSorted((a, b) => b.worth - a.worth);
}

function optionOf(
  { question, matches }: AdviceCandidate,
  products: number[],
  place: number,
  gainsOf: AnswerGains,
): AdviceOption | undefined {
  const must = question.advice?.must;
  // Must-haves are never learned.
  const { gains, mass } = must ? { gains: [], mass: 0 } : gainsOf(question);
  const least = must ? 1 : Math.ceil(products.length / RAREST);
  // A question that was written for no shop in particular needs firmer ground than a passing word.
  const standard = must ? "must" : isGeneral(question) ? "general" : "own";
  const isNamed = (strength: number) => strength >= STRENGTH[standard === "general" ? "STATED" : "MENTIONED"];
  const answers = range(question.answers.length).map((index) => {
    const strengths = products.map((product) => matches[index][product]);
    const shareOf = (test: (strength: number) => boolean) => strengths.filter(test).length / products.length;
    const [share, firm] = [shareOf(isNamed), shareOf((strength) => strength >= STRENGTH.STATED)];
    const gain = gains[index] >= LEAST_GAIN ? gains[index] / mass : 0;
    const named = share * products.length >= least && (must || share <= MOST_SHARE || firm > share / 2);
    // Whoever has to pick one should find the true answer, even if only "all skin types" speaks for it.
    const live = named || gain > 0 || (question.kind === "pick-one" && strengths.includes(STRENGTH.GENERAL));
    return { index, strengths, gain, named, live, worth: Math.sqrt(share + firm) + MAX_BOXES * WORTH_PER_NAT * gain };
  });
  const shown = answers
    .filter(({ live }) => live)
    .toSorted((a, b) => b.worth - a.worth)
    .slice(0, MAX_BOXES)
    .toSorted((a, b) => a.index - b.index);
  const outcomes = new Set(shown.map(({ strengths, gain }) => `${gain} ${strengths.map(isYes).join()}`));
  if (outcomes.size < 2) return undefined;

  const named = shown.filter((answer) => answer.named);
  const reach =
    products.filter((_, at) => named.some(({ strengths }) => isNamed(strengths[at]))).length / products.length;
  const gain = sum(shown.map((answer) => answer.gain));
  const isReviewed = shown.filter((answer) => answer.gain > 0).length > 1;
  const isFull = question.kind === "pick-one" || Boolean(must) || shown.length >= FEWEST_BOXES;
  return {
    question: { ...question, answers: shown.map(({ index }) => question.answers[index]) },
    worth: Math.sqrt(reach) * DECAY ** place + WORTH_PER_NAT * gain,
    place,
    supported: isFull && (isReviewed || (named.length > 1 && reach >= LEAST_REACH[standard])),
  };
}
