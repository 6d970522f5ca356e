import * as fc from "fast-check";
import { expect, test } from "vitest";
import { testShoppersOf, withoutShoppers } from "../../src/core/analysis/verdict/holdOut.ts";
import { EMPTY_CASE } from "../../src/core/cases/case.ts";
import { withKept } from "../../src/core/cases/history.ts";
import { listAt } from "../../src/core/cases/lists.ts";
import { range } from "../../src/core/lib/numbers.ts";
import { attributeCandidates } from "../../src/core/questions/candidates.ts";
import { likeCounts, likesOf, likesOfShopper } from "../../src/core/shop/likes.ts";
import { personOf, withRetained } from "../../src/core/shop/retained.ts";
import { readBags } from "../../src/main/store/bags.ts";
import { readKeptCases } from "../../src/main/store/keptCases.ts";
import { readProject } from "../../src/main/store/project.ts";
import { readShop } from "../../src/main/store/shop.ts";
import { describeCases, lookUpCases } from "../../src/main/usecases/consultCases.ts";
import { deleteCases, retainCase } from "../../src/main/usecases/editCases.ts";
import { openFinder } from "../../src/main/usecases/finder.ts";
import { train } from "../../src/main/usecases/train.ts";
import { importTables, projectOf, quietly, trained, visit } from "../support/project.ts";
import { drop, logOf, reportingShop, reportsOf, visitsIn } from "../support/visits.ts";
import { bikeShop, creamShop, rides, skin } from "./shop.ts";
import { DEFAULT_SETTINGS } from "../../src/core/finder/settings.ts";
import { trainingDataOf } from "../../src/core/flowchart/learnFinder.ts";
import { evidenceTable } from "../../src/core/ranking/evidence/evidenceTable.ts";
import { crossValidationOf } from "../../src/core/ranking/evidence/folds.ts";
import { rankerOf } from "../../src/core/ranking/paper/ranker.ts";
import { productFeatures } from "../../src/core/shop/features.ts";

const keep = (path, bag, more = {}) =>
  retainCase(path, { ...EMPTY_CASE, bag, rewards: bag.map(() => 1), steps: [], ...more });
const remove = (path, what) => deleteCases({ path, revision: describeCases({ path }, quietly).revision, ...what });
const caseOf = (path, name) => lookUpCases({ path, name }, quietly).cases[0].ref;
const likesIn = (shop) => likesOf(shop.choices, shop.shopperIds.length, shop.products.length);

function salesOf(path, id) {
  const shop = readProject(path, readShop);
  return likeCounts(likesIn(shop), shop.products.length)[shop.products.findIndex((product) => product.id === id)];
}

async function learned(path) {
  await train({ path }, quietly);
  return openFinder({ path });
}

test("a retained case teaches the next finder its answer, until it is deleted", async () => {
  const before = await trained(creamShop({ reviewed: false }));
  const { path } = before;
  const places = (finder) =>
    ["oily skin", "dry skin"].map((text) => visit(finder, { text }).products.indexOf("cream11"));
  const ref = keep(path, ["cream11"], { items: [[skin("oily")]] });
  expect(openFinder({ path }).stale).toBe(true);

  const after = await learned(path);
  const evidence = ({ fit }, id) =>
    fit.questions.flatMap(({ answers }) => answers).find((answer) => answer.id === id).evidence[
      fit.productIds.indexOf("cream11")
    ];
  expect(evidence(after, "oily")).toBeGreaterThan(evidence(before, "oily"));
  expect(evidence(after, "dry")).toBe(evidence(before, "dry"));
  expect(places(after)[0]).toBeLessThan(places(before)[0]);
  expect(after.fit.shoppers).toBe(before.fit.shoppers);

  remove(path, { only: ref });
  expect(openFinder({ path }).stale).toBe(true);
  expect((await learned(path)).bundle).toEqual(before.bundle);
});

test("a retained case answers a survey's questions too", () => {
  const shop = bikeShop();
  const path = projectOf({ ...shop, shoppers: shop.shoppers.map((row, at) => ({ ...row, budget: 100 + 20 * at })) });
  keep(path, ["summit"], { ...rides("forest"), items: [[{ feature: "product:variant price", to: 1600 }]] });
  const [budget, terrain] = attributeCandidates(readProject(path, readShop)).map(({ question, read, codes }) =>
    read[codes.at(-1)].map((answer) => question.answers[answer]),
  );
  expect(terrain).toMatchObject([{ id: "is:forest" }]);
  expect(budget).toEqual([expect.not.objectContaining({ below: expect.any(Number) })]);
});

test("a case counts once with the order, the guest's order or the visit that it began from, however often it is kept", async () => {
  const { path, bundle } = await reportingShop();
  await drop(path, logOf(reportsOf(bundle, 1, ["Winter", "Wintery"], { carted: ["winter-solo"] })));
  const orders = [
    { order_id: "guest", shopper_id: "", product_id: "winter-solo" },
    { order_id: "known", shopper_id: "pat", product_id: "winter-solo" },
  ];
  importTables(path, { orders });
  const [solo, family] = ["winter-solo", "winter-family"].map((id) => salesOf(path, id));
  const sources = [caseOf(path, "guest"), caseOf(path, "known"), { kind: "visit", id: visitsIn(path)[0].id }];
  const bag = ["winter-solo", "winter-family"];
  for (const from of sources) keep(path, bag, { from: keep(path, bag, { from }) });
  expect(bag.map((id) => salesOf(path, id))).toEqual([solo, family + 3]);

  const revised = readProject(path, (project) => {
    const { catalog, orders: all } = readBags(project);
    return withKept(all, readKeptCases(project), catalog);
  });
  expect(revised.ids.filter((id) => id.startsWith("kept:"))).toHaveLength(2);
  expect(listAt(revised.bags, revised.ids.indexOf("guest"))).toHaveLength(2);

  keep(path, ["winter-solo"], { from: sources[1], rewards: [0] });
  expect(salesOf(path, "winter-solo")).toBe(solo - 1);
  for (const shopperOf of sources) remove(path, { shopperOf });
  expect(bag.map((id) => salesOf(path, id))).toEqual([solo - 3, family]);
});

test("no retained case is tested on, and none stays in training while its shopper is", async () => {
  const shop = readProject(projectOf(bikeShop()), readShop);
  const retained = fc.record({
    shopperIds: fc.subarray(["s1", "s2", "s40", "origin:gone"], { maxLength: 1 }),
    bag: fc.subarray(["ridge", "helmet", "bell"], { minLength: 1 }),
    reward: fc.constantFrom(0, 0.75, 1),
  });
  await fc.assert(
    fc.property(fc.array(retained, { minLength: 1 }), fc.subarray(["s1", "s2", "s40"]), (cases, heldOut) => {
      const whole = withRetained(
        shop,
        cases.map((each, row) => ({ ...each, row, wishes: [], rewards: each.bag.map(() => each.reward) })),
      );
      expect(Math.max(...testShoppersOf(whole, 1).shoppers)).toBeLessThan(shop.shopperIds.length);
      const rest = withoutShoppers(
        whole,
        heldOut.map((id) => shop.shopperIds.indexOf(id)),
      );
      // Folds go by the id.
      const left = Array.from(rest.choices.shoppers, (shopper) => rest.shopperIds[shopper]);
      expect(left.filter((id) => heldOut.includes(id))).toEqual([]);
      const likes = likesIn(whole);
      const pairs = range(whole.shopperIds.length)
        .filter((shopper) => personOf(whole, shopper) >= 0)
        .flatMap((shopper) => Array.from(likesOfShopper(likes, shopper), (id) => `${personOf(whole, shopper)} ${id}`));
      expect(new Set(pairs).size).toBe(pairs.length);
    }),
    { seed: 18 },
  );
});

test("neither copies of one buyer nor typed cases make up the five shoppers that a score rests on", async () => {
  const { products, reviews } = creamShop({ reviewed: true });
  const lone = { shopper_id: "lone", product_id: "cream11", text: "I have combination skin." };
  const path = projectOf({
    products,
    reviews: [...reviews.filter(({ product_id }) => product_id !== "cream11"), lone],
  });
  const items = [[skin("combination")]];
  for (const at of range(5)) {
    keep(path, ["cream11", `cream${at}`], { from: caseOf(path, "lone"), items });
    keep(path, ["cream11"], { items });
  }
  const training = await trainingDataOf(readProject(path, readShop), DEFAULT_SETTINGS, quietly);
  const { shop, likes } = training;
  const place = shop.products.findIndex(({ id }) => id === "cream11");
  expect(crossValidationOf(shop, likes, productFeatures(shop), []).totals.pools.rest).toContain(place);
  const { scores } = rankerOf(training).rankPooled(Int32Array.from(range(shop.shopperIds.length)));
  expect(scores[place]).toBe(Math.min(...scores));

  const { question } = training.advice().find((each) => each.question.id === "library:skin:skin-type");
  const learnedFrom = evidenceTable(training)
    .weighed(question)
    .answers.filter(({ oftenChosen }) => oftenChosen);
  expect(learnedFrom.map(({ id }) => id)).toEqual(["dry", "oily", "sensitive"]);
});
