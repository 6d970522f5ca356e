import { range } from "../../lib/numbers.ts";
import { type Progress, stage } from "../../lib/progress.ts";
import type { Shop } from "../../shop/shop.ts";
import { mentionsOf, shoppersOf, ticksOf } from "../needs/tag.ts";
import type { Candidate, Question } from "../question.ts";
import { withVisitAnswers } from "../withVisitAnswers.ts";
import { strengthsOf } from "./matches.ts";

/** `matches` are strengths, by answer and product. */
export type MatchedCandidate = Candidate & { matches: Int8Array[] };

/** For questions whose answers have phrases: what the catalog says of each answer, and which shoppers gave it. */
export function matchedCandidates(shop: Shop, questions: Question[], progress: Progress): MatchedCandidate[] {
  const matches = strengthsOf(shop, questions, range(shop.products.length), stage(progress, 0, 0.6));
  const mentions = mentionsOf(
    questions.flatMap(({ answers }) => answers),
    shop.reviewTexts,
    stage(progress, 0.6, 1),
    questions.at(0)?.advice?.language,
  );
  return questions.map((question, index) => {
    const shoppers = mentions.splice(0, question.answers.length).map((own) => shoppersOf(own, shop.reviewTexts));
    return { ...withVisitAnswers({ question, ...ticksOf(shop, shoppers) }, shop), matches: matches[index] };
  });
}
