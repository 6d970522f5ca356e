import * as fc from "fast-check";
import { expect, test } from "vitest";
import { alike } from "../../src/core/cases/alike.ts";
import { PARTS } from "../../src/core/cases/case.ts";
import { addCase, caseWriter } from "../../src/core/cases/caseBase.ts";
import { caseSimilarity, weighted } from "../../src/core/cases/caseSimilarity.ts";
import { valueDistance } from "../../src/core/cases/feature.ts";
import { itemsOf } from "../../src/core/cases/items.ts";
import { itemSimilarity } from "../../src/core/cases/itemSimilarity.ts";
import { matching, productsOf } from "../../src/core/cases/matching.ts";
import { rankItems } from "../../src/core/cases/rankItems.ts";
import { referenceSet, scan } from "../../src/core/cases/referenceSet.ts";
import { relaxWishes } from "../../src/core/cases/relaxWishes.ts";
import { inferType } from "../../src/core/shop/attribute.ts";
import { columnOf } from "../../src/core/shop/column.ts";
import { range, sum } from "../../src/core/lib/numbers.ts";
import { featureWeights } from "../../src/core/cases/suggestItems.ts";
import { highest } from "../../src/core/cases/highest.ts";

function itemsFrom(rows) {
  return itemsOf({
    currency: { before: "$", after: "" },
    products: rows.map(({ variants = [[]] }, at) => ({
      id: `p${at}`,
      name: `p${at}`,
      status: "active",
      variants: variants.map(([price = null, size]) => ({ price, options: size ? { Size: size } : {}, inStock: true })),
    })),
    productAttributes: Object.keys(rows[0])
      .filter((name) => name !== "variants")
      .map((name) => {
        const column = columnOf(
          name,
          rows.map((row) => String(row[name] ?? "")),
        );
        return { ...column, type: inferType(column) };
      }),
  });
}

const wish = (name) => ({ feature: `product:${name}`, values: ["yes"] });

test("Table 1 of the paper, whose weights add up to 5 where it has truncated them to 4.98", () => {
  const frequencies = { location: 0, price: 2, air: 0, tv: 4, catering: 5, sofa: 1, minibar: 2 };
  const names = Object.keys(frequencies);
  const past = range(6).map((at) => ({ items: [names.filter((name) => at < frequencies[name]).map(wish)] }));
  const features = [...names, "pool"].map((name) => ({ id: `product:${name}` }));
  const found = featureWeights(features, ["location", "price", "air"].map(wish), past);
  const weights = found.map(({ weight }) => weight);

  expect(weights).toEqual([1, 1, 1, 4 / 6, 5 / 6, 1 / 6, 2 / 6, 0]);
  expect(found.slice(3, 7).map(({ frequency }) => frequency)).toEqual([4, 5, 1, 2]);
  expect(sum(weights)).toBeCloseTo(5, 12);
  expect(sum(weights.map((weight) => Math.floor(100 * weight) / 100))).toBeCloseTo(4.98, 12);

  // The two hotels differ in location, TV and sofa; their prices are two deviations apart.
  const hotels = itemsFrom([
    { location: "Trento", price: 100, air: "yes", tv: "yes", catering: "no", sofa: "yes", minibar: "no", pool: "yes" },
    { location: "Merano", price: 300, air: "yes", tv: "no", catering: "no", sofa: "no", minibar: "no", pool: "no" },
  ]);
  const inOrder = hotels.features.map(({ id }) => found.find(({ feature }) => feature === id).weight);
  expect(itemSimilarity(hotels, 0, 1, inOrder)).toBeCloseTo(Math.exp(-Math.sqrt(1 + 0.5 ** 2 + 4 / 6 + 1 / 6) / 5), 12);
});

test("features weigh the same where the reference set stated nothing", () => {
  const features = ["a", "b"].map((name) => ({ id: `product:${name}` }));
  for (const past of [[], [{ items: [] }]])
    expect(featureWeights(features, [wish("a")], past).map(({ weight }) => weight)).toEqual([1, 1]);
});

test("equation 1 is a fifth of the weighted parts", () => {
  const parts = { wishes: 1, bags: 0.5, wishesToBag: 0.25, shopper: 0, reward: 1 };
  expect(weighted(parts, { wishes: 0.5, bags: 1, wishesToBag: 1, shopper: 1, reward: 0.25 })).toBe(1.5 / 5);
});

test.each([
  [["a"], ["a"], 0, 0],
  [["a"], ["b"], 0, 1],
  [["a", "b"], ["b"], 0, 0.5],
  [10, 30, 10, 0.5],
  [10, 10, 0, 0],
  [10, 30, 0, 1],
  [10, null, 10, 1],
  [null, null, 10, 0],
])("equation 3: %j and %j, with a deviation of %d, are %d apart", (a, b, deviation, expected) => {
  expect([valueDistance(a, b, deviation), valueDistance(b, a, deviation)]).toEqual([expected, expected]);
});

const PRODUCTS = 6;
const amount = fc.integer({ min: 2, max: 9 });
const catalogs = fc
  .array(
    fc.record({
      type: fc.constantFrom("a", "b"),
      fabric: fc.constantFrom("a", "b", "a|c", ""),
      weight: fc.option(amount),
      variants: fc.array(fc.tuple(amount, fc.constantFrom("S", "M", "")), { minLength: 1, maxLength: 3 }),
    }),
    { minLength: PRODUCTS, maxLength: PRODUCTS },
  )
  .map(itemsFrom);
const symbol = (feature, keys = ["a", "b", "c"]) =>
  fc.subarray(keys, { minLength: 1 }).map((values) => ({ feature, values }));
const number = (feature) =>
  fc
    .tuple(amount, fc.nat(3))
    .chain(([from, more]) =>
      fc.constantFrom({ feature, from }, { feature, to: from }, { feature, from, to: from + more }),
    );
const someOf = (...wishes) => fc.tuple(...wishes).chain((all) => fc.shuffledSubarray(all));
const itemWishes = someOf(
  symbol("product:type"),
  symbol("product:fabric"),
  symbol("product:size", ["s", "m"]),
  number("product:weight"),
  number("product:variant price"),
);
const probes = fc.record({
  general: someOf(symbol("need"), number("days")),
  items: fc.array(itemWishes, { maxLength: 3 }),
  bag: fc.subarray(range(PRODUCTS), { maxLength: 3 }),
  shopper: someOf(symbol("town"), number("age")),
});
const FEATURES = Object.entries({ need: "wish", days: "wish", town: "shopper", age: "shopper" }).map(([id, about]) => ({
  id,
  about,
  levels: [],
  scale: { deviation: 1.7 },
}));
const fraction = fc.constantFrom(0, 0.1, 0.75, 1);

test("the reference set is the one that a brute-force scan finds, part for part", async () => {
  const pasts = fc.array(fc.tuple(probes, fraction, fc.nat(5)), { maxLength: 40, size: "max" });
  const anyWeights = fc.record(Object.fromEntries(PARTS.map((part) => [part, fraction])));
  await fc.assert(
    fc.property(
      catalogs,
      pasts,
      probes,
      anyWeights,
      fc.integer({ min: 1, max: 12 }),
      (items, listed, probe, weights, size) => {
        const cases = listed.map(([past, reward]) => ({ ...past, reward, rewards: past.bag.map(() => reward) }));
        const writer = caseWriter(items, FEATURES);
        cases.forEach((past, at) => addCase(writer, past, listed[at][2]));
        const base = writer.finish();
        const expected = cases
          .map((past, index) => ({ index, ...caseSimilarity(base, probe, past, weights) }))
          .toSorted((a, b) => b.total - a.total || listed[a.index][2] - listed[b.index][2])
          .slice(0, size);
        const found = referenceSet(base, scan(base, probe), weights, { size });
        expect(found.map(({ index, parts, total }) => ({ index, parts, total }))).toEqual(expected);
        for (const { parts } of found)
          for (const part of PARTS) expect(Math.abs(parts[part] - 0.5)).toBeLessThanOrEqual(0.5);
      },
    ),
    { numRuns: 150 },
  );
});

test("items are scored as equation 2, pair by pair, would score them", async () => {
  await fc.assert(
    fc.property(
      catalogs,
      fc.subarray(range(PRODUCTS)),
      fc.array(fraction, { minLength: 5, maxLength: 5 }),
      (items, chosen, all) => {
        const [votes, weights] = [
          chosen.map((product) => ({ product, weight: 1 / chosen.length, times: 2 })),
          all.slice(0, items.features.length),
        ];
        for (const { product, score } of rankItems(items, range(PRODUCTS), votes, weights)) {
          const kin = chosen.filter((other) => items.type.ofProduct[other] === items.type.ofProduct[product]);
          const says = kin.map(
            (other) => itemSimilarity(items, other, product, weights) + Number(other === product) / 2,
          );
          expect(score).toBeCloseTo(sum(says) / (chosen.length || 1), 12);
        }
      },
    ),
  );
});

test("there is always a relaxation, which gives what it promises and needs each of its changes", async () => {
  await fc.assert(
    fc.property(catalogs, itemWishes, (items, wishes) => {
      const available = range(items.variants.length).filter((variant) => variant % 3 !== 1);
      const count = (some) => productsOf(items, matching(items, available, some)).length;
      const ways = relaxWishes(items, available, wishes);
      expect(ways.length > 0).toBe(count(wishes) === 0);
      for (const way of ways) {
        expect([count(way.wishes), way.products > 0]).toEqual([way.products, true]);
        const kept = wishes.filter((each) => way.wishes.includes(each));
        for (const changed of wishes.filter((each) => !kept.includes(each))) expect(count([...kept, changed])).toBe(0);
      }
    }),
  );
});

test("a wish is met by one variant, and a price is stretched to a round sum", () => {
  const items = itemsFrom([
    {
      variants: [
        [500, "S"],
        [899.95, "M"],
      ],
    },
    { variants: [[895, "M"]] },
    { variants: [[950, "M"]] },
  ]);
  const wishes = [
    { feature: "product:size", values: ["m"] },
    { feature: "product:variant price", to: 600 },
  ];
  expect(relaxWishes(items, range(4), wishes).map(({ text }) => text)).toEqual([
    "2 products if you go up to $900",
    "1 product if you drop the wish for size",
  ]);
});

test("in a catalog too large to compare every pair, each product still finds its twin", () => {
  const items = itemsFrom(range(6000).map((at) => ({ fabric: `fabric ${at % 3}`, weight: 2 + (at % 3000) })));
  const nearest = alike(items, range(6000));
  expect(range(6000).filter((product) => nearest.get(product)[0] !== (product + 3000) % 6000)).toEqual([]);
});

test("the highest few are those that a full sort puts first", async () => {
  await fc.assert(
    fc.property(
      fc.array(fc.integer({ min: -3, max: 3 }), { size: "large" }),
      fc.integer({ min: 1, max: 9 }),
      (scores, count) => {
        const sorted = range(scores.length).toSorted((a, b) => scores[b] - scores[a]);
        expect(highest(Float64Array.from(scores), range(scores.length).toReversed(), count)).toEqual(
          sorted.slice(0, count),
        );
      },
    ),
    { seed: 18 },
  );
});
