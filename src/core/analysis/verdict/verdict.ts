import { counted, listed, ordinal, percent } from "../../lib/text.ts";
import type { MatchSummary } from "./matchSummary.ts";
import type { Measures } from "./measure.ts";

export type VerdictOutcome = "better" | "no-help" | "unclear" | "too-thin" | "no-answers" | "no-likes";

export type Verdict = {
  outcome: VerdictOutcome;
  headline: string;
  /** The answer in one sentence. */
  sentence: string;
  /** How sure it is, and what was not counted. */
  notes: string[];
  /** What the catalog says of the answers, with or without a test. */
  known: string[];
  /** What would help, the quickest first. */
  advice: string[];
  /** The shortest way to proof, where past shoppers gave none. */
  proof?: string;
};

type Findings = {
  top: number;
  measures: Measures | null;
  matches: MatchSummary | null;
  readOff: string[];
  /** How many shoppers liked a product on sale, and how many of those can answer a question. */
  withLikes: number;
  testable: number;
  hasText: boolean;
  /** Whether reviews answer any of its questions. */
  fromText: boolean;
  hasFilters: boolean;
  typed: boolean;
  /** What moves the ranking: questions learned from shoppers' attributes, advice alone, or nothing. */
  asks: "learned" | "advice" | "nothing";
  /** Whether the test chose the questions again. */
  regrown: boolean;
};

type Judgement = Pick<Verdict, "outcome" | "sentence" | "notes">;

export const LEAST_TESTED = 30;
/** With fewer, only a very large difference could show, so its absence means nothing. */
const THIN = 100;
/** A question that less than this share of the test shoppers answered can hardly move the figure. */
const FEW_ANSWERS = 0.25;

const HEADLINES: Record<VerdictOutcome, string> = {
  better: "Better than showing your best-sellers",
  "no-help": "The questions do not help yet",
  unclear: "Too close to tell whether the questions help",
  "too-thin": "Too few shoppers to tell",
  "no-answers": "Your data cannot test these questions",
  "no-likes": "There is nothing to test it on yet",
};

const TIE = "A tie with your best-sellers";
const PROOF =
  "Publish the finder with an A/B test against no finder. Half of your shoppers see it and half do not, and their orders show whether it sells more. This needs no reviews.";

export function verdictOn(findings: Findings): Verdict {
  const { matches, measures, asks, hasFilters, readOff } = findings;
  const { outcome, sentence, notes } = measures ? judged(findings, measures) : untested(findings);
  const leftOut = readOff.map(
    (column) => `“${column}” was left out of the test: it repeats what the shopper bought, so it would prove nothing.`,
  );
  return {
    outcome,
    headline:
      measures && asks === "nothing" && outcome === "no-help" && measures.lead.high >= 0 ? TIE : HEADLINES[outcome],
    sentence,
    notes: [...notes, ...leftOut],
    known: matches ? knownOf(matches) : [],
    advice: outcome === "better" ? [] : [...(matches ? checksOf(matches) : []), ...dataWanted(findings, outcome)],
    proof: outcome !== "better" && (asks !== "nothing" || hasFilters) ? PROOF : undefined,
  };
}

function knownOf({ products, reached, sales, confirmed, stated, weak }: MatchSummary): string[] {
  const all = `${reached < products ? `${figure(reached)} of the` : "All"} ${counted(products, "product")} on sale`;
  const sold = sales === null || reached === products ? "" : ` They make up ${percent(sales)} of what shoppers chose.`;
  const grounds: [number, string][] = [
    [confirmed, "confirmed by you"],
    [stated, "well founded: a title, a tag, a field or several sentences say so"],
    [weak, "less sure: only one sentence or a general claim says so"],
  ];
  return [
    `${all} ${reached === 1 ? "matches" : "match"} at least one answer.${sold}`,
    ...grounds
      .filter(([count]) => count > 0)
      .map(([count, ground]) => `${figure(count)} ${count === 1 ? "match is" : "matches are"} ${ground}.`),
  ];
}

function checksOf({ products, reached, weak }: MatchSummary): string[] {
  const unmatched = products - reached;
  return [
    ...(unmatched > 0
      ? [`Tick what suits the ${counted(unmatched, "product")} with no match: see “Matches nothing” in the grid.`]
      : []),
    ...(weak > 0 ? ["Confirm or reject the less sure matches: see “Least sure” in the grid."] : []),
  ];
}

function dataWanted({ measures, matches, asks, hasText }: Findings, outcome: VerdictOutcome): string[] {
  const ways = {
    "Import orders, so that the finder starts from what sells.": outcome === "no-likes",
    [shoppersNeeded(measures, outcome, asks)]: outcome === "unclear" || outcome === "too-thin",
    "Import reviews in which buyers say what they needed. A test takes a few hundred.":
      outcome === "no-answers" || (!hasText && (matches !== null || outcome !== "unclear")),
    "Ask buyers what they need the product for, say in a survey after checkout, and import the answers as columns of a shoppers file. Needs tell more than age or address.": true,
  };
  return Object.keys(ways).filter((way) => ways[way]);
}

function shoppersNeeded(measures: Measures | null, outcome: VerdictOutcome, asks: Findings["asks"]): string {
  const about = (count: number, noun: string) => `about ${counted(Number(count.toPrecision(1)), noun)}`;
  if (measures && outcome === "unclear") {
    // The interval narrows with the square root of the shoppers; twice the break-even gives fair odds of clearing zero.
    const { tested, lead } = measures;
    const needed = 2 * tested * ((lead.high - lead.low) / (2 * lead.value)) ** 2;
    return `Import more shoppers: if the lead is real, ${about(needed, "shopper")} would show it.`;
  }
  return measures?.answering && asks === "advice"
    ? `Import more reviews: at this rate, a test takes ${about((THIN * measures.tested) / measures.answering, "reviewer")}.`
    : "Import more shoppers with their reviews or survey answers. A test needs a few hundred to see much.";
}

function figure(count: number): string {
  return count.toLocaleString("en");
}

export function topText(top: number): string {
  return top === 1 ? "first" : `in the top ${top}`;
}

function untested({ withLikes, testable }: Findings): Judgement {
  if (withLikes === 0) {
    const sentence = "No order or good review names a product that is on sale, so this finder is an untested draft.";
    return { outcome: "no-likes", sentence, notes: [] };
  }
  if (testable === 0) {
    const sentence = "Your data says what shoppers chose, but not how they would have answered the questions.";
    return { outcome: "no-answers", sentence, notes: [] };
  }
  const sentence = `A test needs at least ${LEAST_TESTED} shoppers whose answers and likes are both known; you have ${testable}.`;
  return { outcome: "too-thin", sentence, notes: [] };
}

function judged({ top, fromText, hasFilters, typed, asks, regrown }: Findings, measures: Measures): Judgement {
  const { tested, answering, finder, bestSellers, lead, fromQuestions } = measures;
  const outcome = outcomeOf(measures, asks);
  if (outcome === "no-answers") {
    const sentence = `None of the ${counted(tested, "shopper")} tested had said anything that answers one of its questions.`;
    return { outcome, sentence, notes: [] };
  }
  // Small shares, and a real lead under one in a hundred, would round to nothing.
  const base = finder.hits.value < 0.02 || (lead.low > 0 && lead.low < 0.005) ? 1000 : 100;
  const outOf = (share: number) => Math.round(base * share);

  const notes = [
    `Tested on ${counted(tested, "shopper")} whose choices it had not learned. Allowing for luck, ${leadText(outOf(lead.low), outOf(lead.high), base)}.`,
  ];
  if (lead.high < 0) notes.push("For now, your best-seller list is the better choice.");
  if (asks === "nothing")
    notes.push("This finder asks nothing about shoppers' needs, so no answer moves a product up or down.");
  else if (asks === "advice" && answering < tested)
    notes.push(`${figure(answering)} of them had said something that answers one of the finder's questions.`);
  if (outcome === "better" && asks !== "nothing" && fromQuestions.low <= 0)
    notes.push("The lead may come from the order in which it starts: the questions add nothing certain to that.");
  if (asks === "learned")
    notes.push(
      regrown
        ? "The learned questions were chosen again without them, and may differ a little from yours."
        : "These shoppers helped to choose the questions that you approved, so visitors may gain less.",
    );
  if (typed)
    notes.push("The finder and the best-seller list were both told which type of product each shopper wanted.");
  if (hasFilters) notes.push("Filters such as size or budget were skipped: past orders cannot test them.");
  if (fromText)
    notes.push("Their reviews stood in for their answers. They wrote after buying, so visitors may gain less.");
  return {
    outcome,
    sentence: `The right product is ${topText(top)} for ${outOf(finder.hits.value)} of ${figure(base)} shoppers; best-sellers manage ${outOf(bestSellers.hits.value)}.`,
    notes,
  };
}

/** The ends of the lead's interval, in shoppers out of `base`. */
function leadText(low: number, high: number, base: number): string {
  const among = `in ${figure(base)} than best-sellers do`;
  if (low === 0 && high === 0) return "it does just as well as best-sellers";
  if (low < 0 && high > 0) return `it serves between ${-low} fewer and ${high} more shoppers ${among}`;
  const [least, most, way] = high > 0 ? [low, high, "more"] : [-high, -low, "fewer"];
  const span = least === most ? `about ${most}` : least === 0 ? `up to ${most}` : `${least} to ${most}`;
  return `it serves ${span} ${way} ${most === 1 ? "shopper" : "shoppers"} ${among}`;
}

/** Says which questions the curve cannot speak for, if there are any. */
export function seldomAnsweredText({ byQuestions, tested }: Measures): string | undefined {
  const places = byQuestions.flatMap(({ answering }, asked) =>
    asked > 0 && answering < FEW_ANSWERS * tested ? ordinal(asked) : [],
  );
  if (places.length === 0) return undefined;
  return `Few or none had an answer to the ${listed(places, "or")} question, so ${places.length > 1 ? "those" : "it"} may add more than this test shows.`;
}

function outcomeOf({ tested, answering, lead, fromQuestions }: Measures, asks: Findings["asks"]): VerdictOutcome {
  if (lead.low > 0) return "better";
  // A shopper who answers nothing tests no question.
  if (asks === "advice" && answering === 0 && lead.high >= 0) return "no-answers";
  if ((asks === "advice" ? answering : tested) < THIN && lead.high >= 0) return "too-thin";
  // A gain within one standard error is no sign of anything.
  const promising = [lead, fromQuestions].every(({ value, low, high }) => value > (high - low) / 4);
  return promising ? "unclear" : "no-help";
}
