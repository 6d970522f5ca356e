import { withEditedPhrases } from "../finder/corrections.ts";
import { lazily } from "../lib/memo.ts";
import { type AdviceCandidate, adviceCandidates } from "../questions/library/adviceCandidates.ts";
import { textHashesOf } from "../questions/matching/passages.ts";
import { learnNeeds } from "../questions/needs/learnNeeds.ts";
import type { Shop } from "../shop/shop.ts";
import { InputError } from "../lib/inputError.ts";
import { type Progress, quietly, stage } from "../lib/progress.ts";
import { attributeCandidates, candidateFor } from "../questions/candidates.ts";
import type { Question } from "../questions/question.ts";
import { flatten } from "../finder/flatten.ts";
import { type Kept, NOTHING_KEPT } from "./kept.ts";
import { type Plan, stepsIn } from "../finder/plan.ts";
import { refit } from "./refit.ts";
import { type TrainingContext, trainingContextOf } from "./trainingContext.ts";
import { likesOf } from "../shop/likes.ts";
import { withVisitAnswers } from "../questions/withVisitAnswers.ts";
import type { Fit } from "../finder/fit.ts";
import type { Settings } from "../finder/settings.ts";
import type { TrainingData } from "../ranking/method.ts";
import { countPeople } from "../shop/retained.ts";

/** Learns a finder from a shop: the questions that `kept` leaves open, their order, and all the rankings. */
export async function learnFinder(
  shop: Shop,
  settings: Settings,
  progress: Progress,
  kept = NOTHING_KEPT,
): Promise<Fit> {
  const reading = shop.reviewTexts.length > 0 ? 0.3 : 0;
  const training = await trainingDataOf(shop, settings, stage(progress, 0, reading));
  if (settings.method === "evidence") training.advice?.(stage(progress, reading, 0.55));
  return learn(training, stage(progress, 0.55, 1), kept);
}

/** The likes and the possible questions, which every method shares. */
export async function trainingDataOf(shop: Shop, settings: Settings, progress: Progress): Promise<TrainingData> {
  if (shop.products.length === 0) throw new InputError("There are no products yet. Import a products file first.");
  progress("Reading the answers", 0);
  const likes = likesOf(shop.choices, shop.shopperIds.length, shop.products.length);
  const needs = shop.reviewTexts.length > 0 ? await learnNeeds(shop, likes, progress) : undefined;
  const candidates = [...attributeCandidates(shop), ...(needs ? [withVisitAnswers(needs.candidate, shop)] : [])];
  let matched: AdviceCandidate[] | undefined;
  const advice = (matching = quietly) => (matched ??= adviceCandidates(shop, needs?.tags ?? [], matching));
  return { shop, likes, candidates, advice, settings, ownWords: needs?.ownWords };
}

export function learn(training: TrainingData, progress: Progress, kept = NOTHING_KEPT): Fit {
  const context = trainingContextOf(withEditedQuestions(kept, training), stage(progress, 0, 0.85));
  return fitOf(context, refit(context, kept.plan, stage(progress, 0.85, 1)));
}

/** A pick-one question that a kept step asks has the same answers wherever else it is learned, so edits of it hold. */
export function withEditedQuestions(
  { plan, language, unwanted, corrections }: Kept,
  training: TrainingData,
): TrainingData {
  const idsIn = ({ answers }: Question) => JSON.stringify(answers.map(({ id }) => id));
  const keptQuestions = new Map(stepsIn(plan).map(({ ask }) => [ask?.question.id, ask?.question]));
  const candidates = training.candidates
    .filter(({ question }) => !unwanted.includes(question.id))
    .map((candidate) => {
      const question = keptQuestions.get(candidate.question.id);
      const differs = question?.kind === "pick-one" && idsIn(question) !== idsIn(candidate.question);
      return differs ? candidateFor(training.shop, question) : candidate;
    });
  const advice = () =>
    (training.advice?.() ?? [])
      .filter(({ question }) => !unwanted.includes(question.id))
      .map((candidate) => {
        const question = withEditedPhrases(candidate.question, corrections);
        return question === candidate.question ? candidate : { ...candidate, ...candidateFor(training.shop, question) };
      });
  return { ...training, candidates, advice: lazily(advice), unwanted, language };
}

export function fitOf({ shop, likes, candidates, ownWords, method, assortment }: TrainingContext, fitted: Plan): Fit {
  const { questions, steps } = flatten(fitted);
  return {
    belief: method.belief,
    featureNames: method.featureNames,
    questions: questions.map((question) => (question.filter ? question : method.withEvidence(question))),
    steps,
    productIds: shop.products.map(({ id }) => id),
    textHashes: questions.some(({ advice }) => advice) ? textHashesOf(shop) : undefined,
    shoppers: countPeople(shop, (shopper) => likes.weights[shopper] > 0),
    candidates: candidates.length,
    pooled: true,
    language: assortment.language === "en" ? undefined : assortment.language,
    ownWords,
  };
}
