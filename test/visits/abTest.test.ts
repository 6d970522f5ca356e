import { expect, test } from "vitest";
import { range } from "../../src/core/lib/numbers.ts";
import { seededRandom } from "../../src/core/lib/random.ts";
import { abTestResults } from "../../src/core/analysis/results/abTest.ts";
import { noEarningsText, orderSteps, sideText, verdictOf } from "../../src/core/analysis/results/resultWords.ts";

const arms = (finderless) => [0, 1].map((side) => ({ test: "t", side, names: ["New", "Old"], finderless }));
const [AGAINST_NONE, TWO_FINDERS] = [arms(true), arms(false)];
const visit = (visitor, arm, more) => ({ visitor, arm, started: 0, logged: true, clicked: [], carted: [], ...more });
const sides = (...counts) =>
  counts.flatMap(([shoppers, buyers], side) =>
    range(shoppers).map((shopper) => visit(`${side} ${shopper}`, AGAINST_NONE[side], { bought: shopper < buyers })),
  );

test.each([
  [[2000, 120], [2000, 60], "first", "Better with “New”"],
  [[2000, 0], [2000, 40], "second", "Better with “Old”"],
  [[2000, 66], [2000, 60], "unclear", "No clear winner yet"],
  [[4000, 2000], [4000, 2010], "alike", "The two do about equally well"],
  [[200, 9], [200, 1], "too-few", "Too early to tell"],
  [[200, 0], [200, 0], "no-orders", "No orders to compare yet"],
  [[2000, 120], [1500, 40], "uneven", "This test cannot be trusted"],
])("%j against %j is %s", (first, second, outcome, headline) => {
  const [comparison] = abTestResults(sides(first, second));
  expect([comparison.outcome, verdictOf(comparison).headline]).toEqual([outcome, headline]);
});

test("a shopper counts once, however often they come or buy", () => {
  const visits = sides([100, 20], [100, 15]);
  expect(abTestResults([...visits, ...visits.slice(0, 50)])).toEqual(abTestResults(visits));
});

test("orders alone compare the sides, without a made-up number of shoppers", () => {
  const [comparison] = abTestResults(sides([80, 80], [40, 40]).map((each) => ({ ...each, logged: false })));
  expect(comparison).toMatchObject({ outcome: "first", sides: [{ shoppers: null, successes: 80 }, { successes: 40 }] });
});

test("two finders are compared by clicks until there are enough orders, with both figures", () => {
  const visits = range(400).map((at) => visit(`${at}`, TWO_FINDERS[at % 2], { clicked: at % 4 === 1 ? ["tent"] : [] }));
  expect(abTestResults(visits)).toMatchObject([{ measure: "clicks", outcome: "second" }]);
  const buying = (count) => abTestResults(visits.map((each, at) => ({ ...each, bought: at < count })))[0];
  expect([buying(1).outcome, sideText(buying(1), buying(1).sides[0])]).toEqual([
    "second",
    "0 of 200 shoppers opened or carted a product (0.0%); 1 ordered",
  ]);
  expect(buying(40)).toMatchObject({
    measure: "orders",
    sides: [
      { successes: 20, others: 0 },
      { successes: 20, others: 100 },
    ],
  });
});

const stepsFor = (target, platform, savingWithOrders) => orderSteps({ target, platform, savingWithOrders }).join(" ");

test("without takings, the advice is for the shop's platform and agrees with the log", () => {
  expect([noEarningsText(0), noEarningsText(1)].join("\n")).toMatch(/^No order.*\nYour log says that 1 visit led to/);
  expect(stepsFor("shopify", "shopify")).toMatch(/switch on.*Orders in Shopify/);
  expect(stepsFor("folder", "shopify")).toBe(stepsFor("shopify", "other"));
  expect(stepsFor("wordpress", "other", true)).toMatch(/is switched on.*plugin.*WebToffee/);
  expect(stepsFor("folder", "woocommerce")).toMatch(/column named asktree/);
  expect(stepsFor("iframe", "shopify", true)).toMatch(/cannot see your shop's checkout.*visits sent/);
  expect(stepsFor("wordpress") + stepsFor("folder") + stepsFor("iframe")).not.toContain("Shopify");
});

test.each([true, false])("the interval holds the true ratio about 19 times in 20 (with a log: %s)", (logged) => {
  const random = seededRandom(7);
  const holding = range(400).filter(() => {
    const visits = range(1000).map((shopper) => {
      const side = Number(random() < 0.5);
      return visit(`${shopper}`, AGAINST_NONE[side], { logged, bought: random() < [0.09, 0.06][side] });
    });
    const [{ ratio }] = abTestResults(visits.filter(({ bought }) => logged || bought));
    return ratio?.low < 1.5 && ratio.high > 1.5;
  });
  expect(holding.length / 400).toBeGreaterThan(0.92);
  expect(holding.length / 400).toBeLessThan(0.985);
});
