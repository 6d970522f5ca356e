import { expect, test } from "vitest";
import { DEFAULT_WEIGHTS, EMPTY_CASE } from "../../src/core/cases/case.ts";
import { range } from "../../src/core/lib/numbers.ts";
import {
  compareCases,
  consultCases,
  describeCases,
  findBestWeights,
  lookUpCases,
} from "../../src/main/usecases/consultCases.ts";
import { completeBags } from "../../src/main/usecases/completeBags.ts";
import { deleteCases, retainCase } from "../../src/main/usecases/editCases.ts";
import { saveRule } from "../../src/main/usecases/rules.ts";
import { summarise } from "../../src/main/usecases/summary.ts";
import { labelsOn } from "../../src/walk/bundle.ts";
import { start } from "../../src/walk/walk.ts";
import { asktree } from "../support/commandLine.ts";
import { bytesOf, scratchFolder, writeTables } from "../support/files.ts";
import { gearShop } from "../support/gearShop.ts";
import { projectOf, quietly, trained } from "../support/project.ts";
import { tentShop } from "../support/tentShop.ts";
import { drop, logOf, reportingShop, reportsOf, shopifyOrder, visitsIn } from "../support/visits.ts";
import { ask, bikeShop, is, rides, suggested, upTo } from "./shop.ts";

test("a shopper is shown what similar shoppers chose, whatever the order of the rows", () => {
  const shop = bikeShop();
  const reversed = Object.fromEntries(Object.entries(shop).map(([name, rows]) => [name, rows.toReversed()]));
  const [first, second] = [shop, reversed].map(projectOf).map((path) => {
    expect(suggested(ask(path, { ...rides("town"), items: [[is("type", "bike")]] }))[0]).toBe("plaza");
    const advice = ask(path, { ...rides("hills"), items: [[is("type", "bike")]] });
    return { items: advice.items, numbers: advice.cases.map(({ number }) => number) };
  });
  expect(first.items.map(({ product }) => product.id).toSorted()).toEqual(["plaza", "ridge", "summit"]);
  expect(first.items[0]).toMatchObject({ product: { id: "ridge" }, chosenBy: 30 });
  expect(second).toEqual(first);
});

test("a bag is reused with its sold-out product replaced by the nearest of its type", () => {
  const [bag] = ask(projectOf(bikeShop()), rides("forest")).bags;
  expect(bag.items.map(({ product, was }) => [product.id, was])).toEqual([
    ["lock", undefined],
    ["ridge", "ridge-old <b>"],
  ]);
});

test("products with no features are ranked by how often they occur", () => {
  const { products, ...history } = bikeShop();
  const path = projectOf({
    ...history,
    products: products.map(({ product_id }, at) => ({ product_id, name: `${at}` })),
  });
  expect(suggested(ask(path, { bag: ["lock"] })).slice(0, 2)).toEqual(["plaza", "ridge-old"]);
});

test("a shopper's wishes relax, but neither the stock nor the merchandiser's rules", async () => {
  const { path } = await trained(bikeShop());
  const offers = () =>
    ask(path, { items: [[is("type", "bike"), is("colour", "red"), upTo(500)]] }).relaxations.map(({ text }) => text);
  expect(offers()).toEqual([
    "1 product if you drop the wish for colour",
    "1 product if you go up to 900",
    "1 product if you drop the wish for type",
  ]);
  saveRule({ path }, { action: "exclude", place: "finder", conditions: [{ products: ["ridge", "plaza"] }] });
  expect(offers()).toEqual(["1 product if you go up to 1500", "1 product if you drop the wish for type"]);
});

test("too many matches bring a wish that narrows them as promised", () => {
  const path = projectOf({ products: gearShop(90).products });
  const jackets = [is("type", "jackets")];
  expect(ask(path, {}).narrowing.feature).toBe("product:type");
  const { narrowing, matches } = ask(path, { items: [jackets] });
  expect(narrowing.options.length).toBeGreaterThan(1);
  for (const { wish, products } of narrowing.options) {
    expect(ask(path, { items: [[...jackets, wish]] }).matches).toBe(products);
    expect(products).toBeLessThan(matches);
  }
});

test("a step of the flowchart gives its wishes, and a rule on an answer holds for a wish that says as much", async () => {
  const { path, bundle, fit } = await trained({ products: gearShop().products });
  const [screen] = start(bundle).pending;
  const place = labelsOn(bundle, screen).indexOf("Jackets");
  const fromStep = () => consultCases({ path, replies: [[place], [99]], item: 0, weights: DEFAULT_WEIGHTS }, quietly);
  expect(fromStep().probe.items).toEqual([[is("type", "jackets")]]);

  const [barred] = suggested(fromStep());
  const answer = { question: fit.questions[screen.question].id, answer: "is:jackets" };
  saveRule({ path }, { action: "exclude", place: answer, conditions: [{ products: [barred] }] });
  expect(suggested(fromStep())).not.toContain(barred);
  expect(suggested(ask(path, { items: [[is("type", "jackets")]] }))).not.toContain(barred);
  expect(suggested(ask(path, {}))).toContain(barred);
});

test("a retained case is found again, lends its wishes to the weights, and can be deleted", () => {
  const path = projectOf(bikeShop());
  const probe = { ...EMPTY_CASE, ...rides("beach"), items: [[is("colour", "red")], [upTo(20)]] };
  const ref = retainCase(path, { ...probe, bag: ["summit", "bell"], rewards: [1, 0.5], steps: ["Added a bell"] });
  const advice = ask(path, rides("beach"));
  expect(advice.cases[0]).toMatchObject({ ref, reward: 0.75, steps: ["Added a bell"], probe: { items: probe.items } });
  expect(advice.featureWeights.map(({ frequency }) => frequency)).toEqual([1, 0, 1]);
  expect(compareCases({ path, a: probe, b: ref }, quietly)[1]).toEqual({
    title: "Wishes for product 2",
    rows: [{ name: "price", cells: ["up to 20", "up to 20"], alike: 1 }],
  });
  expect(summarise(path).counts.cases).toBe(77);

  const { revision } = describeCases({ path }, quietly);
  deleteCases({ path, revision, only: ref });
  expect(describeCases({ path }, quietly).count).toBe(76);
});

test("a visit is a case with its answers and steps, one with its order, and none if nothing was done", async () => {
  const { path, bundle } = await reportingShop();
  const answers = ["Winter", "Wintery"];
  const buyer = reportsOf(bundle, 2, answers);
  const log = logOf([
    ...reportsOf(bundle, 1, answers, { carted: ["winter-solo"] }),
    ...buyer,
    ...reportsOf(bundle, 3),
    ...reportsOf(bundle, 4, []),
  ]);
  await drop(path, log, [shopifyOrder(1, "winter family tent", buyer.at(-1))]);
  expect([summarise(path).counts.cases, describeCases({ path }, quietly).count]).toEqual([302, 302]);

  const [order] = lookUpCases({ path, name: "1" }, quietly).cases;
  expect(order).toMatchObject({
    steps: [expect.stringContaining("Winter")],
    said: [expect.stringContaining("winter")],
  });
  const visit = visitsIn(path).find(({ carted }) => carted.length > 0);
  const [shopper, bag] = compareCases({ path, a: order.ref, b: { kind: "visit", id: visit.id } }, quietly);
  expect(shopper.rows[0].alike).toBe(1);
  expect(bag.rows[0].cells).toEqual(["winter family tent", "winter solo tent"]);
});

test("tuning finds the part that tells, and declines with too few cases", () => {
  const weights = { ...DEFAULT_WEIGHTS, shopper: 0 };
  const tuned = findBestWeights({ path: projectOf(tentShop(200)), weights }, quietly);
  expect(tuned.weights).toMatchObject({ bags: 1, wishes: 1 });
  expect(tuned.weights.shopper).toBeGreaterThan(0);
  expect(tuned.after).toBeGreaterThan(1.3 * tuned.before);
  expect(findBestWeights({ path: projectOf(tentShop(20)), weights }, quietly).weights).toBeUndefined();
});

test("complete ranks what is on sale and not in the bag, by the bag and by the season", () => {
  const shop = bikeShop();
  const seasonal = range(400).flatMap((at) =>
    ["summit", at % 2 ? "bell" : "helmet"].map((product_id) => ({
      order_id: `d${at}`,
      shopper_id: "",
      product_id,
      date: `2026-0${at % 2 ? 1 : 7}-1${at % 7}`,
    })),
  );
  const path = projectOf({ ...shop, orders: [...seasonal, ...shop.orders] });
  const files = writeTables(scratchFolder(), {
    bags: "order_id,product_id,date\na,plaza,\nb,lock,\nb,nothing,\nc,summit,2026-01-20\nd,summit,2026-07-20\n",
    faulty: "product_id\nplaza\n",
  });
  const done = asktree("complete", path, "--bags", files.bags, "--top", "9");
  expect(done.json().map(({ order_id, products }) => `${order_id} ${products[0]} ${products.length}`)).toEqual([
    "a lock 5",
    "b plaza 5",
    "c bell 5",
    "d helmet 5",
  ]);
  expect(done.stderr).toContain('"nothing"');
  expect(asktree("complete", path, "--bags", files.faulty)).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("order_id"),
  });
});

test("what meets the wishes is said to be in the bag, and a backwards range is named", () => {
  const path = projectOf(bikeShop());
  const held = ask(path, { items: [[is("type", "bike"), upTo(500)]], bag: ["plaza"] });
  expect(held).toMatchObject({ matches: 0, inBag: ["plaza <b>"], backwards: [] });
  const backwards = ask(path, { items: [[{ ...upTo(500), from: 900 }]] });
  expect(backwards).toMatchObject({ backwards: ["product:variant price"], relaxations: [] });
});

test("whole bags within the wishes come first, and the others are marked", () => {
  const { bags } = ask(projectOf(bikeShop()), { ...rides("hills"), items: [[is("type", "bike"), upTo(500)]] });
  const marks = bags.map(({ items }) => items.map(({ product, misses }) => [product.id, ...misses].join(" ")));
  expect(marks[0]).toEqual(["lock", "plaza"]);
  expect(marks).toContainEqual(["helmet", "ridge Price: up to 500"]);
});

test("a bike in the bag and no wish brings what goes with it, whether or not the shopper is known", () => {
  const path = projectOf(bikeShop());
  expect(suggested(ask(path, { bag: ["ridge"] }))[0]).toBe("helmet");
  expect(suggested(ask(path, { ...rides("hills"), bag: ["summit"] }))[0]).toBe("helmet");
});

test("the screen and complete agree on a bag, and a retained case counts in both", () => {
  const path = projectOf(bikeShop());
  const file = { name: "bags.csv", bytes: bytesOf([{ order_id: "a", product_id: "summit" }]) };
  const completed = () => [...completeBags({ path, file, top: 8 }, quietly).completions][0].products;
  const before = completed().indexOf("bell");
  retainCase(path, { ...EMPTY_CASE, bag: ["summit", "bell"], rewards: [1, 1], steps: [] });
  expect(completed().indexOf("bell")).toBeLessThan(before);
  expect(suggested(ask(path, { bag: ["summit"] }))).toEqual(completed());
});
