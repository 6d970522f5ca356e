import { lazily, memoised } from "../../lib/memo.ts";
import { counted, listed } from "../../lib/text.ts";
import { offersBeforeRules, ruledOutBy } from "../../publish/rules/ruledOut.ts";
import type { BundledFinder } from "../../publish/toBundle.ts";
import { offerReader } from "../../questions/filters/offerReader.ts";
import { answerIdOf, type Question } from "../../questions/question.ts";
import { cellOf } from "../../shop/column.ts";
import { facetOfFilter, facetsOf } from "../../shop/facets.ts";
import { range } from "../../lib/numbers.ts";
import { type Finding, finding, titled } from "./finding.ts";
import { entriesByQuestion, type Occurrence } from "./grouped.ts";

export type FilterGaps = ReturnType<typeof filterGaps>;

/**
 * Follows all that is on sale down the filters, whatever the rules say. `unanswered` are the types and sizes that get to
 * a filter and fit none of its answers, and `ruledOut` has, by step and place, the rules that leave an answer empty.
 */
export function filterGaps({ fit, bundle, storefront }: BundledFinder) {
  const offers = offersBeforeRules(storefront);
  const facets = lazily(() => facetsOf(storefront, offers));
  const unanswered: Occurrence[] = [];
  const ruledOut = new Map<string, string[]>();
  const isHidden = (offer: number) => ruledOutBy(offers[offer].variant) !== undefined;

  const visit = (step: number, arriving: number[]): void => {
    const { screen, next } = bundle.steps[step];
    const question = screen && fit.questions[screen.question];
    const facet = question?.filter && facetOfFilter(facets(), question.filter);
    if (!screen || !question || !facet) {
      for (const child of new Set(next)) visit(child, arriving);
      return;
    }
    const read = memoised(offerReader(question));
    const fitting = screen.answers.map((): number[] => []);
    const lost: number[] = [];
    for (const offer of arriving) {
      const answers = read(cellOf(facet, offer));
      for (const answer of answers) fitting[screen.answers.indexOf(answer)]?.push(offer);
      if (answers.length === 0 && !isHidden(offer)) lost.push(offer);
    }
    fitting.forEach((own, place) => {
      if (own.length > 0 && own.every(isHidden))
        ruledOut.set(`${step} ${place}`, [...new Set(own.flatMap((offer) => ruledOutBy(offers[offer].variant) ?? []))]);
    });
    for (const [value, alike] of Map.groupBy(lost, (offer) => cellOf(facet, offer))) {
      const products = counted(new Set(alike.map((offer) => offers[offer].product)).size, "product");
      if (isMissed(question, value))
        unanswered.push({ step, screen, label: value ? `“${value}” (${products})` : `${products} without one` });
    }
    for (const child of new Set(next)) {
      const own = fitting.flatMap((part, place) => (next[place] === child ? part : []));
      visit(child, child === next.at(-1) ? arriving : [...new Set(own)]);
    }
  };
  visit(0, range(offers.length));
  return { unanswered, ruledOut };
}

/** Other filters are meant to leave some out, and so is an answer that was taken away. */
function isMissed({ filter, dropped }: Question, value: string): boolean {
  return (filter?.role === "type" || filter?.role === "size") && !dropped?.includes(answerIdOf(value));
}

export function unansweredValues(finder: BundledFinder, { unanswered }: FilterGaps): Finding[] {
  return finding(
    "warning",
    titled("question has no answer for some products", "questions have no answer for some products"),
    "Only “Not sure” leads to them. Add the answers that they lack.",
    entriesByQuestion(
      finder,
      unanswered,
      "question",
      (question, values) => `${question} has no answer for ${listed(values)}`,
    ),
  );
}
