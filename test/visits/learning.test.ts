import { expect, test } from "vitest";
import { withoutShoppers } from "../../src/core/analysis/verdict/holdOut.ts";
import { NOT_SURE, variablesOf, TICKED, UNTICKED } from "../../src/core/ranking/evidence/variables.ts";
import { readTurn } from "../../src/core/questions/readTurn.ts";
import { withVisitAnswers } from "../../src/core/questions/withVisitAnswers.ts";
import { readProject } from "../../src/main/store/project.ts";
import { readShop } from "../../src/main/store/shop.ts";
import { drop, logOf, reportingShop, reportsOf, shopifyOrder } from "../support/visits.ts";

/** "a+b" is a merged answer. */
const answerOf = (id) => ({ id, label: id, parts: id.includes("+") ? id.split("+").map(answerOf) : undefined });
const question = (kind, ids) => ({ id: "q", kind, answers: ids.split(" ").map(answerOf) });
const turn = (asked, chosen, shown = asked.answers.map(({ id }) => id)) => ({ question: asked, shown, chosen });

test.each([
  ["a b c", "b", "c b a", 1],
  ["a b c", "b", "a+b c", 0],
  ["a+b c", "a+b", "a b c", undefined],
  ["a b c", "c", "a b other", 2],
  ["a b c", "c", "a b", undefined],
  ["a other", "other", "a other", 1],
  ["a other", "other", "a b other", undefined],
  ["range:..10 range:10..20 range:20..", "range:10..20", "range:..5 range:5..20 range:20..", 1],
  ["range:..10 range:10..20 range:20..", "range:10..20", "range:..15 range:15..", undefined],
  ["range:..-1.5 range:-1.5..", "range:..-1.5", "range:..0 range:0..", 0],
])("of %s, %s is today, of %s, the answer %s", (then, chosen, now, expected) => {
  expect(readTurn(turn(question("pick-one", then), [chosen]), question("pick-one", now))?.chosen[0]).toBe(expected);
});

test("a yes or no of the paper's method counts where it leaves one answer", () => {
  const whether = (base, answers, reply) =>
    readTurn(
      turn({ ...question("pick-one", "is:yes is:no"), id: "q?a", whether: { question: base, answers } }, [reply]),
      base,
    );
  expect(whether(question("pick-one", "a b c"), [1], "is:yes").chosen).toEqual([1]);
  expect(whether(question("pick-one", "a b c"), [1], "is:no")).toBeUndefined();
  expect(whether(question("pick-one", "a b"), [0], "is:no").chosen).toEqual([1]);
  expect(whether(question("tick-any", "a b"), [1], "is:no")).toEqual({ chosen: [], unticked: [1] });
});

test("merged and split boxes are known only where the reply settles them", () => {
  const read = (then, chosen, now) => readTurn(turn(question("tick-any", then), chosen), question("tick-any", now));
  expect(read("a b c", ["a"], "a+b c d")).toEqual({ chosen: [0], unticked: [1] });
  expect(read("a+b c+d", ["a+b"], "a b c d")).toEqual({ chosen: [], unticked: [2, 3] });
  expect(read("a c", [], "a+b c")).toEqual({ chosen: [], unticked: [1] });
});

test("a box that was not shown stays unknown, or as the review left it", () => {
  const boxes = question("tick-any", "a b c");
  const candidate = { question: boxes, read: [null, [1, 2]], codes: Int32Array.of(0, 1, 0) };
  const turns = [turn(boxes, ["a"], ["a", "b"])];
  const visits = [0, 1].map((shopper) => ({ shopper, turns })).concat({ shopper: 2, turns: [turn(boxes, null)] });
  expect(variablesOf(withVisitAnswers(candidate, { visits }), 0).map(({ given }) => [...given])).toEqual([
    [TICKED, TICKED, NOT_SURE],
    [UNTICKED, UNTICKED, NOT_SURE],
    [NOT_SURE, TICKED, NOT_SURE],
  ]);
  expect([...candidate.codes]).toEqual([0, 1, 0]);
});

test("orders and carts are likes, clicks and refunded orders are not, and a held-out shopper leaves no answer", async () => {
  const { path, bundle } = await reportingShop();
  const shopAt = () => readProject(path, (project) => readShop(project));
  const before = shopAt().choices.products.length;
  const visit = (visitor, did) => reportsOf(bundle, visitor, ["Wintery", "Winter"], did);
  const carted = { carted: ["winter-solo"] };
  await drop(
    path,
    logOf([
      ...[1, 2, 3].flatMap((visitor) => visit(visitor, carted)),
      ...visit(4, { clicked: ["summer-solo"] }),
      ...visit(5, { clicked: ["monsoon-solo"] }).map((report) => `${report}-ordered`),
      ...reportsOf(bundle, 6, [], carted),
    ]),
    [
      shopifyOrder(1, "winter family tent", visit(1).at(-1), { Email: "" }),
      shopifyOrder(2, "winter solo tent", visit(2).at(-1), { "Financial Status": "refunded" }),
    ],
  );
  const shop = shopAt();
  const { shoppers, products } = shop.choices;
  const likedBy = ({ shopper }) =>
    [...products].filter((_, at) => shoppers[at] === shopper).map((product) => shop.products[product].id);
  expect(shop.visits.map(likedBy)).toEqual([["winter-family"], ["winter-solo"], ["monsoon-solo"]]);
  expect(products.length).toBe(before + 3);
  expect(withoutShoppers(shop, [shop.visits[0].shopper]).visits).toEqual(shop.visits.slice(1));
});
