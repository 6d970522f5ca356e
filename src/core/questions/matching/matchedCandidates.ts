import { range } from "../../lib/numbers.ts";
import { type Progress, stage } from "../../lib/progress.ts";
import { catalogText, readEachOnce } from "../../shop/readings.ts";
import type { Shop } from "../../shop/shop.ts";
import { shopperPhrases } from "../answerReader.ts";
import { shoppersSaying, ticksOf } from "../needs/tag.ts";
import type { Candidate, Question } from "../question.ts";
import { withVisitAnswers } from "../withVisitAnswers.ts";
import { strengthsOf } from "./matches.ts";

/** `matches` are strengths, by answer and product. */
export type MatchedCandidate = Candidate & { matches: Int8Array[] };

/** For questions whose answers have phrases: what the catalog says of each answer, and which shoppers gave it. */
export function matchedCandidates(shop: Shop, questions: Question[], progress: Progress): MatchedCandidate[] {
  const matches = readEachOnce(
    shop,
    questions,
    ({ kind, advice, answers }) => ["matches", ...catalogText(shop), { kind, advice, answers }],
    (unread) => strengthsOf(shop, unread, range(shop.products.length), stage(progress, 0, 0.6)),
  );
  const saying = shoppersSaying(
    shop,
    questions.flatMap(shopperPhrases),
    stage(progress, 0.6, 1),
    questions.at(0)?.advice?.language,
  );
  return questions.map((question, index) => {
    const ticks = ticksOf(shop, saying.splice(0, question.answers.length));
    return { ...withVisitAnswers({ question, ...ticks }, shop), matches: matches[index] };
  });
}
