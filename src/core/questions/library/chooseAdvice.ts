import { tally } from "../../lib/text.ts";
import { textReader } from "../answerReader.ts";
import { mean, range, sum } from "../../lib/numbers.ts";
import { isYes, STRENGTH } from "../matching/matches.ts";
import { type Answer, MAX_BOXES, OTHER, type Question } from "../question.ts";
import type { AdviceCandidate } from "./adviceCandidates.ts";
import { isGeneral } from "./kinds.ts";

/** What each answer of a question adds to the ranking of held-out shoppers, in nats, and the weight of their likes. */
export type AnswerGains = (question: Question) => { gains: number[]; mass: number };

/** A question with the answers that these products support. */
export type AdviceOption = {
  question: Question;
  worth: number;
  /** Its place in the library's order. */
  place: number;
  /** Per answer: the share of the products that it suits. */
  shares: number[];
  supported: boolean;
};

/** A question is put only where it suits this share of the products. */
const LEAST_SUITED = 0.5;
/** A broad question is idle where more than this share of the products are of one type. */
const MOST_OF_ONE_TYPE = 0.8;
/** The share of the products that its answers must reach. */
const LEAST_REACH = { must: 0.1, own: 0.2, general: 0.3 };
/** A passing word in more descriptions than this is the shop's way of speaking, so only firmer matches count. */
const MOST_SHARE = 0.9;
/** Fewer boxes look like a list with something missing, which only the library's first questions are worth. */
const FEWEST_BOXES = 3;
const FIRST_PLACES = 2;
/** An answer needs one product in so many, or a stray word would do. */
const RAREST = 100;
/** A question needs two answers that each suit this share of the products. */
const LEAST_SHARE = 0.05;
/** A must-have needs two answers that this share or this many of the products claim, or that most say yes or no to. */
const [LEAST_CLAIMED, ENOUGH_CLAIMS] = [0.15, 8];
/** In nats: reviews support an answer that gains this much on held-out shoppers. */
const LEAST_GAIN = 2;
/** Each place further down the library's order counts for this much. */
const DECAY = 0.85;
/** A tenth of a nat per like, as measured, is worth as much as the library's first question with full reach. */
const WORTH_PER_NAT = 10;

/** The library's questions that could be asked of these products, which may be of a chosen `type`. The most useful first. */
export function adviceOptions(
  candidates: AdviceCandidate[],
  products: number[],
  type: Answer | undefined,
  gainsOf: AnswerGains,
): AdviceOption[] {
  const types = products.flatMap((product) => candidates.at(0)?.classes[product]?.type?.id ?? []);
  const isTyped = type !== undefined && type.id !== OTHER;
  const isMixed = !isTyped && (tally(types).at(0)?.[1] ?? 0) <= MOST_OF_ONE_TYPE * products.length;
  const isUnknown = isTyped && types.length < LEAST_SUITED * products.length;
  return candidates
    .flatMap((candidate) => {
      const { question, suits } = candidate;
      const places = products.flatMap((product) => (suits[product] < 0 ? [] : suits[product]));
      if (places.length === 0 || places.length < LEAST_SUITED * products.length) return [];
      // A question that may not have been written for these products needs firmer ground than a passing word.
      const standard = question.advice?.must ? "must" : isUnknown || isGeneral(question) ? "general" : "own";
      const option = optionOf(candidate, products, mean(places), standard, gainsOf);
      // Who chose "Short-sleeved shirts" has said which sleeves.
      const isAnswered = isTyped && question.kind === "pick-one" && textReader(question)(type.label) !== null;
      return option
        ? { ...option, supported: option.supported && !isAnswered && (isMixed || !question.advice?.broad) }
        : [];
    })
    .toSorted((a, b) => b.worth - a.worth);
}

function optionOf(
  { question, matches }: AdviceCandidate,
  products: number[],
  place: number,
  standard: keyof typeof LEAST_REACH,
  gainsOf: AnswerGains,
): AdviceOption | undefined {
  const must = question.advice?.must;
  // Must-haves are never learned.
  const { gains, mass } = must ? { gains: [], mass: 0 } : gainsOf(question);
  const least = must ? 1 : Math.ceil(products.length / RAREST);
  const isNamed = (strength: number) => strength >= STRENGTH[standard === "general" ? "STATED" : "MENTIONED"];
  const answers = range(question.answers.length).map((index) => {
    const strengths = products.map((product) => matches[index][product]);
    const shareOf = (test: (strength: number) => boolean) => strengths.filter(test).length / products.length;
    const [said, firm] = [shareOf(isNamed), shareOf((strength) => strength >= STRENGTH.STATED)];
    const share = !must && said > MOST_SHARE ? firm : said;
    const gain = gains[index] >= LEAST_GAIN ? gains[index] / mass : 0;
    // One passing word about one product makes no answer, nor is a box worth ticking that every product has.
    const named =
      (must || firm > 0 || share * products.length > 1) &&
      share * products.length >= least &&
      (must || question.kind === "pick-one" || firm < 1);
    // Whoever has to pick one should find the true answer, even if only "all skin types" speaks for it.
    const live = named || gain > 0 || (question.kind === "pick-one" && strengths.includes(STRENGTH.GENERAL));
    return {
      index,
      strengths,
      share,
      gain,
      named,
      live,
      worth:
        Math.sqrt(mean(strengths.map((strength) => Math.max(0, strength - STRENGTH.GENERAL) ** 2))) / 2 +
        MAX_BOXES * WORTH_PER_NAT * gain,
    };
  });
  const shown = answers
    .filter(({ live }) => live)
    .toSorted((a, b) => b.worth - a.worth)
    .slice(0, MAX_BOXES)
    .toSorted((a, b) => a.index - b.index);
  const outcomes = new Set(shown.map(({ strengths, gain }) => `${gain} ${strengths.map(isYes).join()}`));
  if (outcomes.size < 2) return undefined;

  const named = shown.filter((answer) => answer.named);
  const common = named.filter(({ share, strengths }) => share >= LEAST_SHARE && !(must && isGuesswork(strengths)));
  const reach =
    products.filter((_, at) => named.some(({ strengths }) => isNamed(strengths[at]))).length / products.length;
  const gain = sum(shown.map((answer) => answer.gain));
  const isReviewed = shown.filter((answer) => answer.gain > 0).length > 1;
  const isFull = question.kind === "pick-one" || Boolean(must) || place < FIRST_PLACES || shown.length >= FEWEST_BOXES;
  return {
    question: { ...question, answers: shown.map(({ index }) => question.answers[index]) },
    worth: Math.sqrt(reach) * DECAY ** place + WORTH_PER_NAT * gain,
    place,
    shares: shown.map(({ strengths }) => (strengths.filter(isYes).length + 1) / (products.length + 2)),
    supported: isFull && (isReviewed || (common.length > 1 && reach >= LEAST_REACH[standard])),
  };
}

/** A must-have that few products claim, and most are silent on, would hide the shop for nothing. */
function isGuesswork(strengths: number[]): boolean {
  return (
    strengths.filter(isYes).length < Math.min(ENOUGH_CLAIMS, LEAST_CLAIMED * strengths.length) &&
    strengths.filter((strength) => strength === STRENGTH.UNKNOWN).length > strengths.length / 2
  );
}
