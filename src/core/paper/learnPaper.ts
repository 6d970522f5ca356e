import type { Reply } from "../../walk/walk.ts";
import type { FitStep, Learned, Lesson } from "../finder/fit.ts";
import { hashOf, SALTS } from "../hash.ts";
import type { Progress } from "../progress.ts";
import type { Question } from "../questions/question.ts";
import { growTree, type TreeNode } from "./growTree.ts";
import { prune, withoutSynonyms } from "./prune.ts";
import { rankerOf } from "./ranker.ts";
import { divide, NO, splitsOf, YES } from "./splits.ts";

/** One shopper in this many is kept from growing, to prune on. */
const VALIDATION = 5;
/** A step's best or worst product scores this much, up or down. */
const TOP_SCORE = 9999;

/** A node of the finished tree: its ranking rests on all of its `shoppers`, the validation ones too. */
export type PaperNode = Omit<TreeNode, "children"> & {
  /** The RankSVM's, one per product feature. */
  weights: Float64Array;
  shoppers: number;
  children: PaperNode[];
};

/** The `paper` method; docs/paper.md explains it. */
export function learnPaper(lesson: Lesson, progress: Progress): Learned {
  return stepsOf(paperTree(lesson, progress));
}

/** Grows the tree, prunes it, and learns each node's weights once more from everyone who reaches it. */
function paperTree(lesson: Lesson, progress: Progress): PaperNode {
  const { shop, likes, candidates, settings } = lesson;
  const rank = rankerOf(lesson);
  const everyone = Int32Array.from(new Set(shop.choices.shoppers)).toSorted();
  const validates = (shopper: number) =>
    settings.prune && hashOf(shop.shopperIds[shopper], SALTS.validation) % VALIDATION === 0;
  const growing = everyone.filter((shopper) => !validates(shopper));
  const grown = growTree(rank, splitsOf(candidates), growing, settings, progress);

  const finished = ({ split, children }: TreeNode, shoppers: Int32Array): PaperNode => {
    progress("Ranking the products", 1);
    const { weights, scores } = rank(shoppers);
    const sides = split ? divide(split, shoppers).map((group, side) => finished(children[side], group)) : [];
    return { weights, scores, split, shoppers: shoppers.length, children: sides };
  };
  const kept = settings.prune ? prune(withoutSynonyms(grown, everyone), everyone.filter(validates), likes) : grown;
  return finished(kept, everyone);
}

/** "Not sure" has no fallbacks: it ends the questions with the ranking of the step reached (§3.1). */
function stepsOf(root: PaperNode): Learned {
  const questions: Question[] = [];
  const steps: FitStep[] = [];
  const add = ({ scores, split, shoppers, children }: PaperNode, reply: Reply): number => {
    const step: FitStep = {
      next: [],
      fallbacks: [],
      scores: wholeScores(scores),
      share: shoppers / root.shoppers,
      reply,
    };
    const index = steps.push(step) - 1;
    if (split) {
      if (!questions.includes(split.question)) questions.push(split.question);
      step.screen = { question: questions.indexOf(split.question), answers: [YES, NO], weights: [0, 0] };
      step.next = children.map((child, side) => add(child, [side]));
    }
    return index;
  };
  add(root, null);
  return { belief: wholeScores(root.scores), questions, steps };
}

function wholeScores(scores: Float64Array): number[] {
  const widest = scores.reduce((most, score) => Math.max(most, Math.abs(score)), 0);
  return Array.from(scores, (score) => Math.round((TOP_SCORE * score) / widest) || 0);
}
