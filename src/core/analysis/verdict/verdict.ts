import { counted, percent } from "../../lib/text.ts";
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
  hasFilters: boolean;
  typed: boolean;
  /** What moves the ranking: questions learned from shoppers' attributes, advice alone, or nothing. */
  asks: "learned" | "advice" | "nothing";
};

type Judgement = Omit<Verdict, "headline" | "known">;

export const LEAST_TESTED = 30;
/** With fewer, only a very large difference could show, so its absence means nothing. */
const THIN = 100;

const HEADLINES: Record<VerdictOutcome, string> = {
  better: "Better than showing your best-sellers",
  "no-help": "The questions do not help yet",
  unclear: "Too close to tell whether the questions help",
  "too-thin": "Too few shoppers to tell",
  "no-answers": "Your data cannot test these questions",
  "no-likes": "There is nothing to test it on yet",
};

const TIE = "A tie with your best-sellers";

const ASK_NEEDS =
  "Ask buyers what they need the product for, say in a survey after checkout, and import the answers as columns of a shoppers file. Needs tell more than age or address.";
const MORE_SHOPPERS = "Import more shoppers with their orders or reviews. A test needs a few hundred to see much.";
const IMPORT_REVIEWS = "Import reviews with their text: Asktree finds shoppers' needs in it.";
const AB_TEST =
  "The shortest way to proof: publish it, let answers come back, and run an A/B test against no finder. That needs no reviews.";

export function verdictOn(findings: Findings): Verdict {
  const { outcome, sentence, notes, advice } = findings.measures
    ? judged(findings, findings.measures)
    : untested(findings);
  const leftOut = findings.readOff.map(
    (column) => `“${column}” was left out of the test: it repeats what the shopper bought, so it would prove nothing.`,
  );
  const { matches, measures, asks } = findings;
  return {
    outcome,
    headline:
      measures && asks === "nothing" && outcome === "no-help" && measures.lead.high >= 0 ? TIE : HEADLINES[outcome],
    sentence,
    notes: [...notes, ...leftOut],
    known: matches ? knownOf(matches) : [],
    advice:
      matches && outcome !== "better"
        ? [...checksOf(matches), AB_TEST, reviewsNeeded(findings), ...advice.filter((line) => line !== IMPORT_REVIEWS)]
        : advice,
  };
}

function knownOf({ products, reached, sales, confirmed, stated, weak }: MatchSummary): string[] {
  const sold = sales === null ? "" : ` They make up ${percent(sales)} of what shoppers chose.`;
  const [sure, plain, slight] = [confirmed, stated, weak].map((count) => count.toLocaleString("en"));
  return [
    `The answers reach ${reached.toLocaleString("en")} of ${counted(products, "product")} on sale (${percent(reached / products || 0)}).${sold}`,
    `Matches that you confirmed: ${sure}. Stated in a title, tag, field or several sentences: ${plain}. Resting on one sentence or a general claim: ${slight}.`,
  ];
}

function checksOf({ products, reached, weak }: MatchSummary): string[] {
  return [
    ...(weak > 0 ? ["Confirm or reject the matches that rest on little, starting with your best-sellers."] : []),
    ...(reached < products ? [`Match the ${counted(products - reached, "product")} that no answer reaches.`] : []),
  ];
}

function reviewsNeeded({ measures }: Findings): string {
  const { answering = 0, tested = 0 } = measures ?? {};
  if (answering === 0) return "Or import reviews in which buyers say what they needed. A test takes a few hundred.";
  const needed = Number(((THIN * tested) / answering).toPrecision(1));
  return answering < THIN && needed > tested
    ? `Or import more reviews: at this rate, a test takes about ${counted(needed, "reviewer")}.`
    : "Or import more reviews: the more there are, the smaller the lead that a test can see.";
}

export function topText(top: number): string {
  return top === 1 ? "first" : `in the top ${top}`;
}

function untested({ withLikes, testable }: Findings): Judgement {
  if (withLikes === 0) {
    const sentence = "No shopper has bought or liked a product that is on sale, so this finder is an untested draft.";
    return {
      outcome: "no-likes",
      sentence,
      notes: [],
      advice: ["Import orders or reviews of products that are on sale.", ASK_NEEDS],
    };
  }
  if (testable === 0) {
    const sentence =
      "Nothing is known of your shoppers but what they chose, and answers read off a purchase would prove nothing.";
    return { outcome: "no-answers", sentence, notes: [], advice: [ASK_NEEDS, IMPORT_REVIEWS] };
  }
  return {
    outcome: "too-thin",
    sentence: `A test needs at least ${LEAST_TESTED} shoppers whose answers and likes are both known; you have ${testable}.`,
    notes: [],
    advice: [MORE_SHOPPERS],
  };
}

function judged({ top, hasText, hasFilters, typed, asks }: Findings, measures: Measures): Judgement {
  const { tested, answering, finder, bestSellers, lead, fromQuestions } = measures;
  const outcome = outcomeOf(measures, asks);
  // Small shares, and a real lead under one in a hundred, would round to nothing.
  const base = finder.hits.value < 0.02 || (lead.low > 0 && lead.low < 0.005) ? 1000 : 100;
  const outOf = (share: number) => Math.round(base * Math.abs(share));
  const from = `${outOf(lead.low)}${lead.low < 0 && lead.high >= 0 ? " fewer" : ""}`;
  const to = `${outOf(lead.high)} ${lead.high < 0 ? "fewer" : "more"}`;
  const outOfAll = base.toLocaleString("en");

  const notes = [
    `Tested on ${counted(tested, "shopper")} whom it had not learned from. Allowing for luck, it finds the right product for between ${from} and ${to} shoppers in ${outOfAll} than best-sellers do.`,
  ];
  if (asks === "nothing")
    notes.push("This finder asks nothing about shoppers' needs, so no answer moves a product up or down.");
  else if (asks === "advice" && answering < tested)
    notes.push(
      `Of the shoppers tested, ${answering.toLocaleString("en")} had said something that answers one of its questions.`,
    );
  if (outcome === "better" && asks !== "nothing" && fromQuestions.low <= 0)
    notes.push("The lead may come from the order in which it starts: the questions add nothing certain to that.");
  if (lead.high < 0) notes.push("For now, your best-seller list is the better choice.");
  if (typed)
    notes.push("Both sides were told which type of product the shopper was after, so guessing that earns nothing.");
  if (hasFilters)
    notes.push("Filters such as size or budget were skipped on both sides: past orders cannot test them.");
  if (hasText)
    notes.push("Reviewers' own words stood in for their answers. They wrote after buying, so visitors may gain less.");

  const advice = outcome === "better" ? [] : [ASK_NEEDS, ...(hasText ? [] : [IMPORT_REVIEWS])];
  if (outcome === "too-thin") advice.unshift(MORE_SHOPPERS);
  if (outcome === "unclear") {
    // The interval narrows with the square root of the shoppers; twice the break-even gives fair odds of clearing zero.
    const needed = 2 * tested * ((lead.high - lead.low) / (2 * lead.value)) ** 2;
    advice.unshift(`If the lead is real, about ${counted(Number(needed.toPrecision(1)), "shopper")} would show it.`);
  }
  return {
    outcome,
    sentence: `The right product is ${topText(top)} for ${outOf(finder.hits.value)} of ${outOfAll} shoppers; best-sellers manage ${outOf(bestSellers.hits.value)}.`,
    notes,
    advice,
  };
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
