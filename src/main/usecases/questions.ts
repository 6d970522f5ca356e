import { correctionOf, withCorrection } from "../../core/finder/corrections.ts";
import { newQuestions } from "../../core/flowchart/newQuestions.ts";
import { InputError } from "../../core/lib/inputError.ts";
import { sum } from "../../core/lib/numbers.ts";
import type { Progress } from "../../core/lib/progress.ts";
import type { Verdict } from "../../core/publish/matchCodes.ts";
import { questionListOf } from "../../core/publish/questionList.ts";
import { matcher } from "../../core/questions/matching/matches.ts";
import { passagesOf } from "../../core/questions/matching/passages.ts";
import { cached } from "../lib/cache.ts";
import { curate, type FinderRequest, type OpenFinder, openFinder } from "./finder.ts";
import { openTrainingContext } from "./trainingContext.ts";

type AnswerRef = { question: string; answer: string };

export function listQuestions(request: FinderRequest) {
  return questionListOf(openFinder(request));
}

export async function questionsToAdd(request: FinderRequest, progress: Progress) {
  const { context, plan, state } = await openTrainingContext(request, progress);
  return newQuestions(context, plan, state.curation);
}

/** What the catalog says of these products that speaks for an answer, or against it. */
export function proofsOf({
  question,
  answer,
  products,
  ...request
}: FinderRequest & AnswerRef & { products: string[] }) {
  const finder = openFinder(request);
  const { storefront, curation, dataRevision } = finder;
  const { asked, place } = matchedAnswer(finder, { question, answer });
  const passages = cached("passages", [request.path, dataRevision, curation.scope], () => passagesOf(storefront));
  const match = matcher(storefront, [asked], passages);
  const wanted = new Set(products);
  return storefront.products.flatMap(({ id }, product) => {
    const proof = wanted.has(id) && match(product)[0][place].proof;
    return proof ? { id, proof } : [];
  });
}

/** Saves the merchandiser's word on matches, as one step of undo. */
export function judgeMatches(request: FinderRequest, verdicts: Verdict[]): void {
  const finder = openFinder(request);
  for (const verdict of verdicts) matchedAnswer(finder, verdict);
  const count = sum(verdicts.map(({ products }) => products.length));
  const [only, other] = new Set(verdicts.map(({ verdict }) => verdict));
  const verb = other ? "Correct" : { yes: "Confirm", no: "Reject", none: "Reset" }[only];
  curate(request, `${verb} ${count === 1 ? "a match" : `${count.toLocaleString("en")} matches`}`, (curation) => ({
    corrections: verdicts.reduce((all, { question, answer, products, verdict }) => {
      const earlier = correctionOf(all, question, answer);
      const judged = new Set(products);
      const updated = (ids: string[] = [], gains: boolean) => [
        ...ids.filter((id) => !judged.has(id)),
        ...(gains ? judged : []),
      ];
      return withCorrection(all, {
        question,
        answer,
        confirmed: updated(earlier?.confirmed, verdict === "yes"),
        rejected: updated(earlier?.rejected, verdict === "no"),
      });
    }, curation.corrections),
  }));
}

function matchedAnswer({ fit }: OpenFinder, { question, answer }: AnswerRef) {
  const asked = fit.questions.find(({ id, advice }) => advice && id === question);
  const place = asked?.answers.findIndex(({ id }) => id === answer) ?? -1;
  if (!asked || place < 0) throw new InputError("That answer is no longer in the finder.");
  return { asked, place };
}
