import * as fc from "fast-check";
import { expect, test } from "vitest";
import { noticeOf } from "../../src/core/analysis/notice.ts";
import { DEFAULT_SETTINGS } from "../../src/core/finder/settings.ts";
import { learnFinder } from "../../src/core/flowchart/learnFinder.ts";
import { shuffled } from "../../src/core/lib/hash.ts";
import { range } from "../../src/core/lib/numbers.ts";
import { seededRandom } from "../../src/core/lib/random.ts";
import { takeRows } from "../../src/core/shop/column.ts";
import { readProject } from "../../src/main/store/project.ts";
import { readShop } from "../../src/main/store/shop.ts";
import { openFinder } from "../../src/main/usecases/finder.ts";
import { importTables, projectOf, quietly, trained, visit } from "../support/project.ts";
import { SEASONS, tentShop } from "../support/tentShop.ts";

const camper = (season, party) => ({ season, climate: `${season}y`, party, star_sign: "leo" });

test("it finds the right product, and asks neither what is idle nor what it already knows", async () => {
  const finder = await trained(tentShop());
  for (const season of SEASONS) {
    for (const [party, sleeps] of [
      [1, "solo"],
      [5, "family"],
    ]) {
      const { asked, products } = visit(finder, camper(season, party));
      expect(products[0]).toBe(`${season}-${sleeps}`);
      expect(asked).toEqual([expect.stringMatching(/season|climate/), "party"]);
    }
  }
});

test('"Not sure" adds nothing, and the other questions still count', async () => {
  const finder = await trained(tentShop());
  expect(visit(finder, {}).products).toEqual(visit(await trained(tentShop(), { maxQuestions: 0 }), {}).products);
  expect(visit(finder, { party: 5 }).products.slice(0, 3).toSorted()).toEqual([
    "monsoon-family",
    "summer-family",
    "winter-family",
  ]);
});

/** The finders of 100 shops in which all but `truthful` of the shoppers swap their answers. */
async function fitsOf(tables, truthful) {
  const shop = readProject(projectOf(tables), (project) => readShop(project));
  const fits = [];
  for (const seed of range(100)) {
    const order = shuffled(range(shop.shopperIds.length), shop.shopperIds, seed + 10);
    const swapping = order.slice(truthful);
    const from = new Map(swapping.map((shopper, place) => [shopper, swapping.at(place - 1)]));
    const rows = Int32Array.from(shop.shopperIds, (_, shopper) => from.get(shopper) ?? shopper);
    const shopperAttributes = shop.shopperAttributes.map((attribute) => takeRows(attribute, rows));
    fits.push(await learnFinder({ ...shop, shopperAttributes }, DEFAULT_SETTINGS, quietly));
  }
  return fits;
}

test("answers that mean nothing become questions in at most one shop in twenty, and weak real ones in most", async () => {
  const asks = ({ questions }) => questions.some(({ source }) => source === "shoppers");
  const [random, weak] = [await fitsOf(tentShop(200), 0), await fitsOf(tentShop(200), 60)];
  expect(random.filter(asks).length).toBeLessThanOrEqual(5);
  expect(random.map(noticeOf)).not.toContain(undefined);
  expect(weak.filter(asks).length).toBeGreaterThan(80);
});

test("a product that nobody has chosen is ranked by its attributes", async () => {
  const shop = tentShop();
  const newcomers = SEASONS.map((season) => ({
    product_id: `new-${season}`,
    name: "New",
    made_for: season,
    sleeps: "solo",
  }));
  const finder = await trained({ ...shop, products: [...shop.products, ...newcomers] });
  for (const season of SEASONS) {
    expect(visit(finder, camper(season, 1)).products.find((id) => id.startsWith("new"))).toBe(`new-${season}`);
  }
});

test("products need no attributes, and a list becomes boxes that each add their evidence", async () => {
  const { products, shoppers, reviews } = tentShop();
  const finder = await trained({
    products: products.map(({ product_id, name }) => ({ product_id, name })),
    shoppers: shoppers.map(({ shopper_id, season, party }) => ({
      shopper_id,
      plans: party > 2 ? `${season}|children` : season,
    })),
    reviews,
  });
  expect(visit(finder, { plans: "children|winter" })).toMatchObject({
    asked: ["plans"],
    products: { 0: "winter-family" },
  });
  expect(visit(finder, { plans: "winter" }).products[0]).toBe("winter-solo");
});

test("with nothing known about shoppers it ranks by likes: purchases and top ratings, unless rated low", async () => {
  const reviews = (count, product_id, rating) =>
    range(count).map((index) => ({ shopper_id: product_id + index, product_id, rating }));
  const finder = await trained({
    products: ["bought", "loved", "middling", "regretted"].map((id) => ({ product_id: id, name: id })),
    reviews: [
      ...reviews(9, "loved", 1.5),
      ...reviews(1, "loved", 2),
      ...reviews(30, "middling", 1),
      ...reviews(30, "regretted", 0),
    ],
    orders: [
      ...range(15).map((index) => ({ order_id: `a${index}`, shopper_id: "", product_id: "bought" })),
      ...range(30).map((index) => ({
        order_id: `b${index}`,
        shopper_id: `regretted${index}`,
        product_id: "regretted",
      })),
    ],
  });
  expect(visit(finder, {})).toMatchObject({ asked: [], products: { 0: "bought", 1: "loved" } });
});

test("what has sold out since training is not shown, and what is new is", async () => {
  const shop = tentShop();
  const { path } = await trained(shop);
  const products = [...shop.products, { product_id: "new", name: "New" }];
  importTables(path, {
    products: products.map((product) => ({ ...product, stock: product.product_id === "winter-solo" ? 0 : 3 })),
  });
  const finder = openFinder({ path });
  expect(finder.stale).toBe(true);
  expect(visit(finder, camper("winter", 1)).products).toSatisfy(
    (ids) => ids.includes("new") && !ids.includes("winter-solo"),
  );
});

test("the same data in any row order gives the same finder", async () => {
  const shop = tentShop(400);
  shop.reviews.push(...tentShop(300, 2).reviews, ...tentShop(200, 3).reviews);
  const { fit } = await trained(shop);
  await fc.assert(
    fc.asyncProperty(fc.integer(), async (seed) => {
      const random = seededRandom(seed);
      const reordered = (rows) =>
        rows
          .map((row) => [random(), row])
          .toSorted(([a], [b]) => a - b)
          .map(([, row]) => row);
      const tables = Object.fromEntries(Object.entries(shop).map(([name, rows]) => [name, reordered(rows)]));
      expect((await trained(tables)).fit).toEqual(fit);
    }),
    { numRuns: 5 },
  );
});

test("any small shop gives a finder that keeps to its limit and ranks every product once", async () => {
  const cell = fc.constantFrom("", "a", "b", "a|b", "1", "20", "yes");
  const shopper = fc.record({
    x: cell,
    y: fc.integer({ min: 0, max: 9 }),
    bought: fc.integer({ min: 0, max: 4 }),
    loyal: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(
      fc.array(shopper, { minLength: 1, maxLength: 150, size: "max" }),
      fc.integer({ min: 0, max: 3 }),
      async (people, maxQuestions) => {
        const finder = await trained(
          {
            products: range(5).map((index) => ({ product_id: index, name: "Tent", price: 10 * index })),
            shoppers: people.map(({ x, y }, shopper_id) => ({ shopper_id, x, y })),
            reviews: people.map(({ y, bought, loyal }, shopper_id) => ({
              shopper_id,
              product_id: loyal ? y % 5 : bought,
            })),
          },
          { maxQuestions },
        );
        expect(finder.bundle.belief.every(Number.isInteger)).toBe(true);
        for (const { x, y } of people.slice(0, 10)) {
          const { asked, products } = visit(finder, { x, y });
          expect(asked.length).toBeLessThanOrEqual(maxQuestions);
          expect(new Set(asked).size).toBe(asked.length);
          expect(products.toSorted()).toEqual(["0", "1", "2", "3", "4"]);
        }
      },
    ),
    { numRuns: 40 },
  );
});
