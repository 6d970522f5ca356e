import * as fc from "fast-check";
import { expect, test } from "vitest";
import { productFeatures } from "../../src/core/shop/features.ts";
import { explainer, liftText } from "../../src/core/analysis/explain/explain.ts";
import { summariser } from "../../src/core/analysis/explain/summary.ts";
import { sum } from "../../src/core/lib/numbers.ts";
import { readProject } from "../../src/main/store/project.ts";
import { readCatalog } from "../../src/main/store/shop.ts";
import { stepWeights } from "../../src/main/usecases/insight.ts";
import { labelsOn, SCORE_PER_NAT } from "../../src/walk/bundle.ts";
import { rank, scores } from "../../src/walk/rank.ts";
import { gearShop } from "../support/gearShop.ts";
import { projectOf, trained } from "../support/project.ts";
import { anyPosition, tentFinder, tickingBundle } from "./finders.ts";

const catalogOf = (products) => readProject(projectOf({ products }), readCatalog);
const rows = (count, make) =>
  Array.from({ length: count }, (_, index) => ({ product_id: `p${index}`, name: `P${index}`, ...make(index) }));

test("a product's start and its lifts add up to its score, and its last place is its place", async () => {
  const finders = [
    await tentFinder(),
    await tentFinder({ method: "paper" }),
    await trained({ products: gearShop().products }),
  ];
  for (const bundle of [...finders.map((finder) => finder.bundle), tickingBundle(1, 3, 8, 20)]) {
    await fc.assert(
      fc.property(anyPosition(bundle), (position) => {
        const explain = explainer(bundle, position);
        rank(bundle, position, 5).forEach((product, place) => {
          const { start, turns } = explain(product);
          const lifts = turns.flatMap(({ chosen, empty }) => [empty, ...chosen.map(({ lift }) => lift)]);
          expect(start.score + sum(lifts)).toBe(scores(bundle, position)[product]);
          expect((turns.at(-1) ?? start).place).toBe(place + 1);
        });
      }),
      { numRuns: 30 },
    );
  }
});

test("a lift reads as a change in likelihood", () => {
  const said = [3, 12.3, 1.4, 1.02, 0.5, 0.001].map((times) => liftText(SCORE_PER_NAT * Math.log(times)));
  expect(said).toEqual([
    "3× as likely",
    "12× as likely",
    "40% more likely",
    "no real change",
    "50% less likely",
    "99% less likely",
  ]);
});

test("features are named by their commonest spelling, and by bands that hold their products", () => {
  const products = rows(8, (index) => ({
    Colour: ["Red", "Red", "RED", "<b>R&D</b>"][index % 4],
    Weight: `${index + 1} kg`,
  }));
  const { names, starts, indexes } = productFeatures(catalogOf(products));
  const namesOf = (product) =>
    [...indexes.subarray(starts[product] + 1, starts[product + 1])].map((feature) => names[feature]);
  expect(namesOf(2)).toEqual([
    { attribute: "Colour", value: "Red" },
    { attribute: "Weight" },
    { attribute: "Weight", value: "3 to 4 kg" },
  ]);
  expect([0, 7].map((product) => namesOf(product).map(({ value }) => value))).toEqual([
    ["Red", undefined, "Under 3 kg"],
    ["<b>R&D</b>", undefined, "7 kg or more"],
  ]);
});

test("a summary recovers planted weights, admits what it cannot explain, and leaves out what all share", () => {
  const catalog = catalogOf(
    rows(200, (index) => ({ colour: index % 2 ? "red" : "blue", kind: index < 100 ? "hat" : "bag" })),
  );
  const hats = Array.from({ length: 100 }, (_, index) => `p${index}`);
  const summarise = summariser(catalog);
  const planted = summarise(
    hats,
    hats.map((_, index) => (index % 2) * 2 * SCORE_PER_NAT),
  );
  const weights = Object.fromEntries(planted.names.map(({ value }, feature) => [value, planted.coefficients[feature]]));
  expect(weights.red - weights.blue).toBeCloseTo(2, 0);
  expect(weights).not.toHaveProperty("hat");
  expect(planted.explained).toBeGreaterThan(0.99);
  expect(
    summarise(
      hats,
      hats.map((_, index) => 100 * ((index >> 1) % 2)),
    ).explained,
  ).toBeLessThan(0.01);
});

test("after an answer, the attribute that suits it weighs most", async () => {
  const { path, bundle } = await tentFinder();
  const winter = labelsOn(bundle, bundle.steps[0].screen).indexOf("Winter");
  const { weights, summary } = stepWeights({ path, replies: [[winter]] });
  expect(weights.toSorted((a, b) => b.weight - a.weight)[0]).toMatchObject({ attribute: "made_for", value: "winter" });
  expect(summary.products).toBe(6);
  expect(() => stepWeights({ path, replies: [[99]] })).toThrow("The finder has changed");
});

test("the paper's own weights reproduce its ranking", async () => {
  const { path, bundle, storefront } = await tentFinder({ method: "paper" });
  const { weights, summary } = stepWeights({ path, replies: [[0]] });
  expect(summary).toBeNull();
  const totals = storefront.products.map(({ id }) =>
    sum(weights.filter(({ value }) => id.includes(value)).map(({ weight }) => weight)),
  );
  const widest = Math.max(...totals.map(Math.abs));
  bundle.steps[bundle.steps[0].next[0]].scores.forEach((score, product) =>
    expect(score / (6 * SCORE_PER_NAT)).toBeCloseTo(totals[product] / widest, 2),
  );
});
