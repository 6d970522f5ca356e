import { SCORE_PER_NAT } from "../../../walk/bundle.ts";
import type { Reply } from "../../../walk/walk.ts";
import type { Split, Segment, Method, TrainingData } from "../method.ts";
import { hashOf, SALTS } from "../../lib/hash.ts";
import { InputError } from "../../lib/inputError.ts";
import { normalise, range } from "../../lib/numbers.ts";
import { candidateFor } from "../../questions/candidates.ts";
import type { Question } from "../../questions/question.ts";
import { unasked } from "../../questions/unasked.ts";
import { lazily, memoised } from "../../lib/memo.ts";
import { type PlanScreen, END, exitsOf, type Plan } from "../../finder/plan.ts";
import { evenest, growTree, mendedBy, sidesOf, type TreeNode } from "./growTree.ts";
import { prune, withoutSynonyms } from "./prune.ts";
import { rankerOf } from "./ranker.ts";
import { divide, splitsOf } from "./splits.ts";
import { likeCounts } from "../../shop/likes.ts";

/** One shopper in this many is kept from growing, to prune on. */
const VALIDATION = 5;
/** A step's best or worst product scores this much, up or down: about the spread of `evidence`, so a boost counts alike. */
const TOP_SCORE = 6 * SCORE_PER_NAT;

/** The `paper` method of docs/contributing/paper.md. "Not sure" has no fallbacks: it ends the questions (§3.1). */
export function paperMethod(training: TrainingData): Method {
  const { shop, likes, candidates, settings } = training;
  if (shop.choices.products.length === 0)
    throw new InputError("This method needs something to learn from. Import reviews or orders first.");
  const { rank, rankPooled, names } = rankerOf(training);
  const splits = splitsOf(candidates);
  const validates = (shopper: number) =>
    settings.prune && hashOf(shop.shopperIds[shopper], SALTS.validation) % VALIDATION === 0;
  const candidateOf = memoised((json: string) => candidateFor(shop, JSON.parse(json)));

  const segmentOf = (shoppers: Int32Array): Segment => {
    const ranked = lazily(() => rank(shoppers));
    const shipped = lazily(() => rankPooled(shoppers));
    const open = (asked: Question[]) => splits.filter(({ question }) => unasked(question, asked));

    const splitOn = ({ question }: PlanScreen): Split => {
      const { read, codes } = candidateOf(JSON.stringify(question));
      const exitOf = read.map((given) => (given ? Math.min(question.answers.length, ...given) : -1));
      return {
        weights: question.answers.map(() => 0),
        branches: () => range(exitsOf(question).length).map((exit) => [exit]),
        child(exits, withUnsure) {
          const takes = exitOf.map((exit) => (exit < 0 ? withUnsure : exits.includes(exit)));
          const side = shoppers.filter((shopper) => takes[codes[shopper]]);
          // Too few to rank for go on with the ranking that they had.
          return {
            segment: side.length < settings.leastShoppers ? segment : segmentOf(side),
            size: side.length,
            reply: null,
          };
        },
      };
    };

    /** Each step's weights are learned once more from everyone who reaches it, the validation shoppers too. */
    const finished = (
      { split, children }: TreeNode,
      group: Int32Array,
      share: number,
      reply: Reply,
      tick: () => void,
    ): Plan => {
      tick();
      const step = {
        ...END,
        ...(group === shoppers ? segment : segmentOf(group)).ranking(),
        share,
        reply,
        fitted: true,
      };
      if (!split) return step;
      const branches = divide(split, group).map((side, exit) => ({
        exits: [split.question.answers[exit].id],
        plan: finished(children[exit], side, (share * side.length) / group.length, [exit], tick),
      }));
      return { ...step, ask: { question: split.question, weights: [0, 0] }, branches };
    };

    const segment: Segment = {
      size: shoppers.length,
      ranking: () => ({
        scores: wholeScores(shipped().scores),
        weights: names && Array.from(shipped().weights, (weight) => Number(weight.toPrecision(4))),
      }),
      split: splitOn,
      options: (asked) =>
        evenest(open(asked), shoppers, settings)
          .map((split) => {
            const help = mendedBy(sidesOf(rank, split, shoppers, ranked()), ranked());
            return { question: split.question, weights: [0, 0], help, helpful: help > 0 };
          })
          .toSorted((a, b) => b.help - a.help),
      grow(asked, levels, share, progress) {
        const growing = shoppers.filter((shopper) => !validates(shopper));
        const grown = growTree(rank, open(asked), growing, { ...settings, maxQuestions: levels }, progress);
        const kept = settings.prune
          ? prune(withoutSynonyms(grown, shoppers), shoppers.filter(validates), likes)
          : grown;
        return finished(kept, shoppers, share, null, () => progress("Ranking the products", 1));
      },
    };
    return segment;
  };

  const choosers = (shoppers: Int32Array) => Int32Array.from(new Set(shoppers)).toSorted();
  const everyone = segmentOf(choosers(shop.choices.shoppers));
  return {
    belief: everyone.ranking().scores ?? [],
    featureNames: names,
    chances: normalise(likeCounts(likes, shop.products.length).map((count) => count + 1)),
    drafts: false,
    withEvidence: (question) => ({
      ...question,
      answers: question.answers.map((answer) => ({ ...answer, evidence: undefined, unticked: undefined })),
    }),
    segment(products) {
      if (products === "all") return everyone;
      const wanted = new Set(products);
      const among = choosers(shop.choices.shoppers.filter((_, choice) => wanted.has(shop.choices.products[choice])));
      return among.length < settings.leastShoppers ? everyone : segmentOf(among);
    },
  };
}

function wholeScores(scores: Float64Array): number[] {
  const widest = scores.reduce((most, score) => Math.max(most, Math.abs(score)), 0);
  return Array.from(scores, (score) => Math.round((TOP_SCORE * score) / widest) || 0);
}
