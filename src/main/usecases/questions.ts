import { type AnswerCondition, conditionsOf, correctionOf, withCorrection } from "../../core/finder/corrections.ts";
import { faultOf } from "../../core/finder/rule.ts";
import { newQuestions } from "../../core/flowchart/newQuestions.ts";
import { InputError } from "../../core/lib/inputError.ts";
import { lazily } from "../../core/lib/memo.ts";
import { sum } from "../../core/lib/numbers.ts";
import type { Progress } from "../../core/lib/progress.ts";
import { conditionJudge } from "../../core/publish/answerConditions.ts";
import type { MatchVerdict } from "../../core/publish/matchCodes.ts";
import { matchSheet, readMatchSheet } from "../../core/publish/matchGrid.ts";
import { questionListOf } from "../../core/publish/questionList.ts";
import { clauseOf } from "../../core/publish/rules/sentence.ts";
import { matcher, type Proof, STRENGTH } from "../../core/questions/matching/matches.ts";
import { passagesOf } from "../../core/questions/matching/passages.ts";
import { productFields } from "../../core/shop/fields.ts";
import { spreadsheet } from "../export/spreadsheet.ts";
import { cached } from "../lib/cache.ts";
import type { SourceFile } from "../sources/files/sourceFile.ts";
import { curate, type FinderRequest, type OpenFinder, openFinder } from "./finder.ts";
import { openTrainingContext } from "./trainingContext.ts";
import { openReturnedSheet } from "./translatorFile.ts";

type AnswerRef = { question: string; answer: string };

export function listQuestions(request: FinderRequest) {
  return questionListOf(openFinder(request));
}

export async function questionsToAdd(request: FinderRequest, progress: Progress) {
  const { context, plan, state } = await openTrainingContext(request, progress);
  return newQuestions(context, plan, state.curation, progress);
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
  const must = asked.advice?.must;
  const deciding = conditionJudge(storefront)(conditionsOf(curation.corrections, question, asked.answers[place]), must);
  const fields = lazily(() => productFields(storefront));
  const proofOf = (product: number): Proof | undefined => {
    const [{ strength, proof }, own] = [match(product)[0][place], deciding(product)];
    if (!own || (must && strength === STRENGTH.NO)) return proof;
    return { source: "field", field: "Your condition", text: clauseOf(own.condition, fields()).join(), words: [] };
  };
  const wanted = new Set(products);
  return storefront.products.flatMap(({ id }, product) => {
    const proof = wanted.has(id) && proofOf(product);
    return proof ? { id, proof } : [];
  });
}

export function setConditions({
  question,
  answer,
  conditions,
  ...request
}: FinderRequest & AnswerRef & { conditions: AnswerCondition[] }): void {
  matchedAnswer(openFinder(request), { question, answer });
  const fault = conditions.map(({ condition }) => faultOf(condition)).find(Boolean);
  if (fault) throw new InputError(fault);
  curate(request, "Change an answer's conditions", ({ corrections }) => ({
    corrections: withCorrection(corrections, { question, answer, conditions }),
  }));
}

export function fileOfMatches(request: FinderRequest): string {
  return spreadsheet(matchSheet(listQuestions(request)), { comingBack: true });
}

/** Each yes or no that differs from the finder's becomes the merchandiser's word. */
export async function takeMatches(request: FinderRequest, file: SourceFile) {
  const { header, rows } = await openReturnedSheet(file);
  const { verdicts, ...unknown } = readMatchSheet(
    listQuestions(request),
    file.name,
    header,
    rows.map(({ cells }) => cells),
  );
  if (verdicts.length > 0) judgeMatches(request, verdicts);
  return { changed: sum(verdicts.map(({ products }) => products.length)), ...unknown };
}

/** Saves the merchandiser's word on matches, as one step of undo. */
export function judgeMatches(request: FinderRequest, verdicts: MatchVerdict[]): void {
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
