import { memoised } from "../../lib/memo.ts";
import { sum } from "../../lib/numbers.ts";
import { ranksOf } from "../../lib/sorting.ts";
import type { Likes } from "../../shop/likes.ts";
import type { TreeNode } from "./growTree.ts";
import { divide, NO, type YesNoSplit, YES } from "./splits.ts";

/** Two questions whose answers correlate this strongly, either way round, are near-synonyms. */
const SYNONYMOUS = 0.7;

/** Bottom up, cuts each subtree that gives the validation shoppers no better reciprocal ranks than its root (§3.2). */
export function prune(node: TreeNode, validation: Int32Array, likes: Likes): TreeNode {
  const ranksFor = memoised(ranksOf);
  const cut = ({ scores, split, children }: TreeNode, shoppers: Int32Array): [TreeNode, number] => {
    const leaf = { scores, children: [] };
    if (!split) return [leaf, 0];
    const sides = divide(split, shoppers).map((group, side) => {
      const [child, below] = cut(children[side], group);
      return {
        child,
        gain: below + quality(ranksFor(child.scores), group, likes) - quality(ranksFor(scores), group, likes),
      };
    });
    const gain = sum(sides.map((side) => side.gain));
    return gain > 0 ? [{ ...leaf, split, children: sides.map(({ child }) => child) }, gain] : [leaf, 0];
  };
  return cut(node, validation)[0];
}

/** A question that nearly repeats one above it ("vacation" under "travel", §3.2) gives way to the side that agrees. */
export function withoutSynonyms(node: TreeNode, shoppers: Int32Array, above: [YesNoSplit, number][] = []): TreeNode {
  const { split, children } = node;
  if (!split) return node;
  for (const [earlier, side] of above) {
    const alike = areEdges(earlier, split) ? 0 : correlation(earlier, split, shoppers);
    if (Math.abs(alike) >= SYNONYMOUS) return withoutSynonyms(children[alike > 0 ? side : NO - side], shoppers, above);
  }
  return {
    ...node,
    children: children.map((child, side) => withoutSynonyms(child, shoppers, [...above, [split, side]])),
  };
}

/** Two splits of one pick-one question narrow each other down; they are no synonyms. */
function areEdges({ question: a }: YesNoSplit, { question: b }: YesNoSplit): boolean {
  return a.whether?.question === b.whether?.question && a.whether?.question.kind === "pick-one";
}

/** The phi coefficient. */
function correlation(a: YesNoSplit, b: YesNoSplit, shoppers: Int32Array): number {
  const [yes, no] = divide(a, shoppers).map((group) => divide(b, group).map(({ length }) => length));
  const margins = sum(yes) * sum(no) * (yes[YES] + no[YES]) * (yes[NO] + no[NO]);
  return (yes[YES] * no[NO] - yes[NO] * no[YES]) / Math.sqrt(margins || 1);
}

/** The sum, over shoppers, of the mean reciprocal rank of what they liked. */
function quality(ranks: Int32Array, shoppers: Int32Array, { starts, products }: Likes): number {
  let total = 0;
  for (const shopper of shoppers) {
    // In whole numbers, so that the order of the rows cannot tip a close call.
    const share = 2 ** 24 / (starts[shopper + 1] - starts[shopper]);
    for (let like = starts[shopper]; like < starts[shopper + 1]; like++)
      total += Math.round(share / ranks[products[like]]);
  }
  return total;
}
