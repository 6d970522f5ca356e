import * as fc from "fast-check";
import { expect, test } from "vitest";
import { madeUpFlowchart } from "../../bench/support/madeUpFlowchart.ts";
import { findSelection, selectionOf, stepReached } from "../../src/renderer/screens/flowchart/selection.ts";
import { stepTree } from "../../src/renderer/ui/stepTree.ts";
import { walk } from "../../src/walk/walk.ts";

const BUNDLE = { products: [{ id: "p", name: "P" }], offers: [{ product: 0 }], facets: [], belief: [0] };
const places = fc.array(fc.nat(2), { maxLength: 4 });

function flowchart(depth) {
  const finder = madeUpFlowchart(BUNDLE, depth);
  return { finder, tree: stepTree(finder.outline) };
}

function select({ finder, tree }, replies) {
  return selectionOf(finder, tree, stepReached(tree, walk(finder.bundle, replies)), replies);
}

test("after a cut at any depth, the selection and the replies are what is left of them", async () => {
  await fc.assert(
    fc.property(places, fc.nat(4), (chosen, depth) => {
      const replies = chosen.map((place) => [place]);
      const { finder, tree } = flowchart(depth);
      const found = findSelection(finder, tree, select(flowchart(4), replies));
      expect(found.replies).toEqual(replies.slice(0, depth));
      expect(found.step.typical).toEqual(found.replies);
    }),
  );
});

test("a reply follows its answer to a new place on the screen, and is dropped with it", () => {
  const selection = select(flowchart(1), [[0]]);
  const { finder, tree } = flowchart(1);
  const [start] = finder.bundle.steps;
  start.screen.answers.reverse();
  start.next.reverse();
  expect(findSelection(finder, tree, selection).replies).toEqual([[2]]);

  start.screen.answers.pop();
  start.next.pop();
  const without = stepTree({ ...finder.outline, branches: finder.outline.branches.slice(1) });
  expect(findSelection(finder, without, selection)).toMatchObject({ step: { via: ["Start"] }, replies: [] });
});
