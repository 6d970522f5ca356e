import { counted } from "../../lib/text.ts";
import type { Measures } from "./measure.ts";

export type VerdictOutcome = "better" | "no-help" | "unclear" | "too-thin" | "no-answers" | "no-likes";

export type Verdict = {
  outcome: VerdictOutcome;
  headline: string;
  /** The answer in one sentence. */
  sentence: string;
  /** How sure it is, and what was not counted. */
  notes: string[];
  /** What data would help. */
  advice: string[];
};

type Findings = {
  top: number;
  measures: Measures | null;
  readOff: string[];
  /** How many shoppers liked a product on sale, and how many of those can answer a question. */
  withLikes: number;
  testable: number;
  hasText: boolean;
  hasFilters: boolean;
  typed: boolean;
};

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

const ASK_NEEDS =
  "Ask buyers what they need the product for, say in a survey after checkout, and import the answers as columns of a shoppers file. Needs tell more than age or address.";
const MORE_SHOPPERS = "Import more shoppers with their orders or reviews. A test needs a few hundred to see much.";
const IMPORT_REVIEWS = "Import reviews with their text: Asktree finds shoppers' needs in it.";

export function verdictOn(findings: Findings): Verdict {
  const { outcome, sentence, notes, advice } = findings.measures
    ? judged(findings, findings.measures)
    : untested(findings);
  const leftOut = findings.readOff.map(
    (column) => `“${column}” was left out of the test: it repeats what the shopper bought, so it would prove nothing.`,
  );
  return { outcome, headline: HEADLINES[outcome], sentence, notes: [...notes, ...leftOut], advice };
}

export function topText(top: number): string {
  return top === 1 ? "first" : `in the top ${top}`;
}

function untested({ withLikes, testable }: Findings): Omit<Verdict, "headline"> {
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

function judged({ top, hasText, hasFilters, typed }: Findings, measures: Measures): Omit<Verdict, "headline"> {
  const { tested, finder, bestSellers, lead, fromQuestions } = measures;
  const outcome = outcomeOf(measures);
  // Small shares, and a real lead under one in a hundred, would round to nothing.
  const base = finder.hits.value < 0.02 || (lead.low > 0 && lead.low < 0.005) ? 1000 : 100;
  const outOf = (share: number) => Math.round(base * Math.abs(share));
  const from = `${outOf(lead.low)}${lead.low < 0 && lead.high >= 0 ? " fewer" : ""}`;
  const to = `${outOf(lead.high)} ${lead.high < 0 ? "fewer" : "more"}`;
  const outOfAll = base.toLocaleString("en");

  const notes = [
    `Tested on ${counted(tested, "shopper")} whom it had not learned from. Allowing for luck, it finds the right product for between ${from} and ${to} shoppers in ${outOfAll} than best-sellers do.`,
  ];
  if (outcome === "better" && fromQuestions.low <= 0)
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

function outcomeOf({ tested, lead, fromQuestions }: Measures): VerdictOutcome {
  if (lead.low > 0) return "better";
  if (tested < THIN && lead.high >= 0) return "too-thin";
  // A gain within one standard error is no sign of anything.
  const promising = [lead, fromQuestions].every(({ value, low, high }) => value > (high - low) / 4);
  return promising ? "unclear" : "no-help";
}
