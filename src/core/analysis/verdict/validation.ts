import { rank } from "../../../walk/rank.ts";
import type { Position } from "../../../walk/walk.ts";
import type { Shop } from "../../shop/shop.ts";
import type { Curation } from "../../finder/curation.ts";
import { interviewer } from "../../publish/interview.ts";
import { fitOf } from "../../flowchart/learnFinder.ts";
import type { Settings } from "../../finder/settings.ts";
import { bareBundle } from "../../publish/toBundle.ts";
import { SALTS } from "../../lib/hash.ts";
import { type Progress, stage } from "../../lib/progress.ts";
import { attributeCandidates } from "../../questions/candidates.ts";
import { matchedCandidates } from "../../questions/matching/matchedCandidates.ts";
import { movesRanking } from "../../questions/question.ts";
import { flatten } from "../../finder/flatten.ts";
import { type Plan, unfitted } from "../../finder/plan.ts";
import { refit } from "../../flowchart/refit.ts";
import { trainingContextOf } from "../../flowchart/trainingContext.ts";
import { likesOf } from "../../shop/likes.ts";
import { canAnswer, testShoppersOf, heldOutFolds, testBatch } from "./holdOut.ts";
import { LEAST_TESTED } from "./verdict.ts";

/** What a validation shopper was shown, and whether a liked product was among it. */
export type ShownResult = { shown: number[]; hit: boolean };

/** What was shown at each step reached, by its id, and at the end. */
export type ValidationWalk = { stops: (ShownResult & { step: string })[]; end: ShownResult; asked: number };

/** Each shopper costs a few passes over the catalog, and the merchandiser is waiting for the answer. */
const MOST_SHOPPERS = 2000;
const LEAST_SHOPPERS = 400;
const MOST_PRODUCT_PASSES = 4_000_000;

/**
 * Judges flowcharts on validation shoppers: the rankings are learned again without them, though they had a part in
 * choosing the questions. That makes it fit to compare two flowcharts, where the verdict is fit to prove one.
 * `typed` is whether the finder asks for the type of product.
 */
export function validatorOf(shop: Shop, settings: Settings, typed: boolean, preparing: Progress) {
  preparing("Choosing the test shoppers", 0);
  const tests = testShoppersOf(shop, SALTS.validation);
  const top = tests.topFor(typed);
  const shoppers = [tests.shoppers.filter(canAnswer(shop)), tests.shoppers].find(
    ({ length }) => length >= LEAST_TESTED,
  );
  const most = Math.max(
    LEAST_SHOPPERS,
    Math.min(MOST_SHOPPERS, Math.floor(MOST_PRODUCT_PASSES / shop.products.length)),
  );
  const folds = Array.from(shoppers ? heldOutFolds(shop, shoppers, preparing, most) : [], ({ rest, fold, part }) => {
    part("Choosing the test shoppers", 0);
    const likes = likesOf(rest.choices, rest.shopperIds.length, rest.products.length);
    const context = trainingContextOf({ shop: rest, likes, candidates: attributeCandidates(rest), settings });
    return { context, ...testBatch(shop, tests, fold, typed) };
  });

  return {
    top,
    /** Walks each shopper through the flowchart, under the rules. `stopping` also looks at every step on the way. */
    trails: (plan: Plan, curation: Curation, stopping: boolean, progress: Progress): ValidationWalk[] =>
      folds.flatMap(({ context, answers, liked }, fold) => {
        const part = stage(progress, fold / folds.length, (fold + 1) / folds.length);
        const report = (done: number) => part("Trying it on past shoppers", done);
        const questions = flatten(plan).questions.filter(movesRanking);
        // One pass over the catalog and the reviews, which `readings` keeps, where each question would make its own.
        matchedCandidates(
          context.shop,
          questions.filter(({ advice }) => advice),
          (_, done) => report(0.2 * done),
        );
        // All of a question's boxes at once, or the reviews would be read again for each screen.
        questions.forEach((question, index) => {
          report(0.2 + (0.2 * index) / questions.length);
          context.method.withEvidence(question);
        });
        const fit = fitOf(
          context,
          refit(context, unfitted(plan), (_, done) => report(0.4 + 0.2 * done)),
        );
        const bundle = bareBundle({ fit, curation, storefront: { ...shop, title: "", madeUp: false } });
        const interview = interviewer(bundle, fit.questions, answers);
        return liked.map((products, row) => {
          report(0.6 + (0.4 * row) / liked.length);
          const showing = (position: Position): ShownResult => {
            const shown = rank(bundle, position, top);
            return { shown, hit: shown.some((product) => products.includes(product)) };
          };
          const stops: ValidationWalk["stops"] = [];
          let asked = 0;
          const end = interview(row, (position) => {
            asked = position.turns.length;
            if (!stopping || position.path.length === stops.length) return;
            const here = showing(position);
            stops.push(...position.path.slice(stops.length).map((step) => ({ ...here, step: fit.steps[step].id })));
          });
          return { stops, end: showing(end), asked };
        });
      }),
  };
}
