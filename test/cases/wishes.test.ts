import { expect, test } from "vitest";
import { answerWishes } from "../../src/core/cases/answerWishes.ts";
import { DEFAULT_WEIGHTS } from "../../src/core/cases/case.ts";
import { withCorrection } from "../../src/core/finder/corrections.ts";
import { consultCases, describeCases, lookUpCases } from "../../src/main/usecases/consultCases.ts";
import { curate } from "../../src/main/usecases/finder.ts";
import { labelsOn } from "../../src/walk/bundle.ts";
import { start } from "../../src/walk/walk.ts";
import { iceCreamShop } from "../advice/shops.ts";
import { projectOf, quietly, trained } from "../support/project.ts";
import { drop, logOf, reportingShop, reportsOf } from "../support/visits.ts";
import { ask, bikeShop, creamShop, is, skin, suggested } from "./shop.ts";

const DULL = { feature: "match:library:skin:concerns:dullness", values: ["yes"] };

test("reviews give cases their wishes, and the weights follow what similar shoppers wished for", async () => {
  const orders = ["cream0", "cream10"].map((product_id) => ({ order_id: "o1", shopper_id: "s9", product_id }));
  const { path } = await trained({ ...creamShop({ reviewed: true }), orders });
  const [order, review] = lookUpCases({ path, name: "s9" }, quietly).cases;
  expect([order.said, review.said]).toEqual([0, 1].map(() => expect.arrayContaining(["Oily skin", "Dullness"])));

  const advice = ask(path, { items: [[skin("oily")]] });
  const weights = Object.fromEntries(advice.featureWeights.map(({ feature, weight }) => [feature, weight]));
  const dull = advice.cases.filter(({ said }) => said.includes("Dullness")).length;
  expect(dull).toBeGreaterThan(0);
  expect(weights).toMatchObject({
    [skin("oily").feature]: 1,
    [DULL.feature]: dull / 50,
    [skin("dry").feature]: 0,
    "product:variant price": 0,
  });
  expect(advice.items[0].shares.map(({ feature }) => feature)).toEqual(
    expect.arrayContaining([skin("oily").feature, DULL.feature]),
  );

  // What misses advice follows the rest and is marked, and the merchandiser's word changes that at once.
  const marks = () =>
    Object.fromEntries(
      ask(path, { items: [[skin("oily"), DULL]] }).items.map(({ product, misses }) => [product.id, misses]),
    );
  expect(Object.keys(marks()).slice(0, 2).toSorted()).toEqual(["cream0", "cream3"]);
  expect(marks()).toMatchObject({ cream0: [], cream6: ["Dullness"] });
  const held = ask(path, { items: [[skin("oily"), DULL]], bag: ["cream0", "cream3"] });
  expect(held).toMatchObject({ matches: 0, inBag: ["Face cream 0", "Face cream 3"] });
  const confirmed = { question: "library:skin:concerns", answer: "dullness", confirmed: ["cream6"] };
  curate({ path }, "Confirm", ({ corrections }) => ({ corrections: withCorrection(corrections, confirmed) }));
  expect(marks().cream6).toEqual([]);

  const { opening, parts } = describeCases({ path }, quietly);
  expect(opening.probe).toMatchObject({ items: [expect.arrayContaining([is("type", "moisturiser"), DULL])], bag: [] });
  expect(opening.chose).toMatch(/cream [0-3]$/);
  expect(parts).toEqual(["wishes", "bags", "wishesToBag"]);
  const others = ask(path, review.probe, { without: review.ref }).cases;
  expect(others.map(({ shopper }) => shopper)).not.toContain("s9");
});

test("a purchase that was also reviewed is one of the similar cases, not two", () => {
  const { products } = bikeShop();
  const orders = ["ridge", "helmet"].map((product_id) => ({ order_id: "o1", shopper_id: "ann", product_id }));
  const reviews = [
    { shopper_id: "ann", product_id: "ridge", rating: 5 },
    { shopper_id: "ann", product_id: "bell", rating: 4 },
    { shopper_id: "bo", product_id: "ridge", rating: 1 },
  ];
  const { cases, items } = ask(projectOf({ products, orders, reviews }), { items: [[is("type", "bike")]] });
  expect(cases.map(({ ref, shopper }) => `${ref.kind} ${shopper}`).toSorted()).toEqual([
    "order ann",
    "review ann",
    "review bo",
  ]);
  expect(items[0]).toMatchObject({ product: { id: "ridge" }, chosenBy: 2 });
});

test("an answer in the preview or in a visit is a wish for its match", async () => {
  const { path, bundle } = await reportingShop({}, creamShop({ reviewed: false }));
  const place = labelsOn(bundle, start(bundle).pending[0]).indexOf("Dry skin");
  const advice = consultCases({ path, replies: [[place]], item: 0, weights: DEFAULT_WEIGHTS }, quietly);
  expect(advice).toMatchObject({ probe: { items: [[skin("dry")]] }, matches: 3 });
  await drop(path, logOf(reportsOf(bundle, 1, ["Dry skin"], { carted: ["cream1"] })));
  expect(ask(path, advice.probe).cases[0]).toMatchObject({ ref: { kind: "visit" }, said: ["Dry skin"] });
});

test("a must-have hides what is not known to suit it, whatever reviewers say", async () => {
  const { truth, ...tables } = iceCreamShop();
  const { path } = await trained(tables);
  const { id } = describeCases({ path }, quietly).features.find(({ name }) => name === "Vegan");
  const advice = ask(path, { items: [[{ feature: id, values: ["yes"] }]] });
  expect(advice.matches).toBeGreaterThan(0);
  expect(suggested(advice).filter((product) => !truth[product].vegan)).toEqual([]);
});

test("with no cases, the products that suit a wish most plainly come first", async () => {
  const { products } = creamShop({ reviewed: false });
  const { path } = await trained({ products: products.with(6, { ...products[6], name: "Oily skin face cream" }) });
  expect(suggested(ask(path, { items: [[skin("oily")]] })).slice(0, 3)).toEqual(["cream6", "cream0", "cream3"]);
});

test("the answer to a second question about the type is a wish too", () => {
  const vocabulary = new Map([["product:type", { id: "product:type", levels: [] }]]);
  const answers = [{ id: "is:serum", label: "Serum" }];
  for (const id of ["catalog:type:group:hair:treatment", "catalog:type:rest"])
    expect(answerWishes(vocabulary, { id, source: "catalog", answers }, answers)).toEqual([is("type", "serum")]);
});

test("with orders alone the screen opens on a bag less one product, and with no cases on none", () => {
  const { products, orders } = bikeShop();
  const { opening, parts } = describeCases({ path: projectOf({ products, orders }) }, quietly);
  expect(opening).toMatchObject({ probe: { bag: ["lock"] }, chose: "plaza <b>" });
  expect(parts).toEqual(["bags", "wishesToBag"]);
  expect(describeCases({ path: projectOf({ products }) }, quietly)).toMatchObject({ opening: undefined, parts: [] });
});
