import * as fc from "fast-check";
import { expect, test } from "vitest";
import { bySize, plainSizes } from "../../src/core/shop/sizes.ts";
import { outlineOf } from "../../src/core/publish/outline.ts";
import { range } from "../../src/core/lib/numbers.ts";
import { saveSizeChart } from "../../src/main/usecases/catalog.ts";
import { openFinder } from "../../src/main/usecases/finder.ts";
import { train } from "../../src/main/usecases/train.ts";
import { rank } from "../../src/walk/rank.ts";
import { advance, openPlaces, start } from "../../src/walk/walk.ts";
import { gearShop } from "../support/gearShop.ts";
import { importTables, quietly, trained, visit } from "../support/project.ts";

const idsOf = (variants) => [...new Set(variants.map(({ id }) => id))].toSorted();
const textsIn = (step) => [step.question?.text ?? [], ...step.branches.map(textsIn)].flat(9);

function everyEnd(bundle, position = start(bundle)) {
  const [screen] = position.pending;
  if (!screen) return [position];
  const replies = [null, ...openPlaces(bundle, position).map((place) => [place])];
  return replies.flatMap((reply) => everyEnd(bundle, advance(bundle, position, reply)));
}

/** Judges a variant by the words of an answer, as a shopper would. */
function fits(variant, question, label) {
  if (question.endsWith("shopping for?")) return variant.type === label;
  if (question.includes("size")) return plainSizes(variant.size).includes(label);
  if (!question.includes("budget")) return true;
  return label === "No limit" || variant.price <= Number(label.replaceAll(/\D/g, ""));
}

test("every path ends in products of which one variant in stock fits all its answers, even after stock has moved", async () => {
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 6, max: 70 }), fc.integer(), fc.boolean(), async (count, seed, moved) => {
      const { path } = await trained({ products: gearShop(count, seed).products });
      const { products, variants } = gearShop(count, seed + Number(moved));
      importTables(path, { products });
      const { bundle, fit } = openFinder({ path });
      expect(outlineOf(bundle, fit).products).not.toEqual([]);
      for (const end of everyEnd(bundle)) {
        const said = end.turns.flatMap(({ screen, reply }) => {
          const { text, answers } = bundle.questions[screen.question];
          return reply ? [[text, answers[screen.answers[reply[0]]].label]] : [];
        });
        const fitting = idsOf(
          variants.filter((variant) => variant.inStock && said.every((turn) => fits(variant, ...turn))),
        );
        const shown = rank(bundle, end, Infinity).map((product) => bundle.products[product].id);
        expect(end.turns.length).toBeLessThanOrEqual(5);
        expect(shown).not.toEqual([]);
        expect(fitting).toEqual(expect.arrayContaining(shown));
      }
    }),
    { numRuns: 15 },
  );
});

test("a catalog alone gives a draft that asks the type, then size and budget, and never the shop's tags", async () => {
  const { products, variants } = gearShop();
  const finder = await trained({ products });
  const { branches } = outlineOf(finder.bundle, finder.fit);
  expect(branches.map(({ via }) => via)).toEqual([["Boards"], ["Jackets"], ["Wax"], ["Not sure"]]);
  expect(branches[1].question.answers).toEqual(["S", "M", "XL"]);
  expect(textsIn(branches[2])[0]).toBe("What is your budget?");
  expect(JSON.stringify(finder.bundle)).not.toMatch(/planted/i);

  const { asked, products: shown } = visit(finder, { "filter:type": "jackets", "filter:size": "Medium" });
  expect(asked).toEqual(["filter:type", "filter:size"]);
  expect(shown.toSorted()).toEqual(idsOf(variants.filter(({ size, inStock }) => size === "Medium" && inStock)));
  expect(visit(finder, {})).toMatchObject({ asked: [], products: { length: finder.bundle.products.length } });
});

test("orders alone rank what fits by sales", async () => {
  const { products, variants } = gearShop();
  const boards = idsOf(variants.filter(({ type, inStock }) => type === "Boards" && inStock));
  const orders = [...Array(30).fill(boards[7]), ...Array(15).fill(boards[3])].map((product_id, order_id) => ({
    order_id,
    product_id,
  }));
  expect(visit(await trained({ products, orders }), { "filter:type": "Boards" }).products.slice(0, 2)).toEqual([
    boards[7],
    boards[3],
  ]);
});

test("what is made for the shopper comes before what suits anyone, and what is made for others is left out", async () => {
  const names = ["Cap", "Hat", "Hood", "Kids' Cap", "Kids' Hat", "Women's Cap", "Women's Hat", "Women's Hood"];
  const finder = await trained({ products: names.map((name) => ({ product_id: name, name })) });
  const shownTo = (who) => visit(finder, { "filter:Made for": who }).products;
  expect(shownTo("Women")).toEqual([...names.slice(5), ...names.slice(0, 3)]);
  expect(shownTo("Men")).toEqual(names.slice(0, 3));
  expect(shownTo("Kids")).toEqual(names.slice(3, 5));
});

const shelfOf = (count, cells) =>
  range(count).map((index) => ({ product_id: `p${index}`, name: "Item", ...cells(index) }));
const asksOf = ({ bundle }) =>
  bundle.questions.map(({ text, answers }) => [text, ...answers.map(({ label }) => label)]);

test.each([
  [["Small", "X-Large", "S/M"], ["S", "M", "XL"], "extra large"],
  [range(12).map((index) => String(36 + index)), range(12).map((index) => String(36 + index)), "37"],
])("a size attribute of %j is asked as exact sizes", async (sizes, labels, size) => {
  const finder = await trained({
    products: shelfOf(sizes.length * 2, (index) => ({ size: sizes[index % sizes.length] })),
  });
  expect(asksOf(finder)).toEqual([["What size do you need?", ...labels]]);
  expect(visit(finder, { "filter:size": size }).products.toSorted()).toEqual(["p1", `p${1 + sizes.length}`].toSorted());
});

test("a full category beats a sparse type, and back-office figures are never asked", async () => {
  const cells = (index) => ({
    category: ["Boots", "Tents"][index % 2],
    type: index < 2 ? "Dome" : "",
    Revenue: index % 7,
    pageViews: index % 5,
  });
  const finder = await trained({ products: shelfOf(60, cells) });
  expect(asksOf(finder)).toEqual([["What are you shopping for?", "Boots", "Tents"]]);
  expect(visit(finder, { "filter:type": "Tents" }).products).toHaveLength(30);
});

test("a type that is no longer public leaves the bundle, and a filter with one answer left leaves the outline", async () => {
  const catalog = (status) =>
    shelfOf(20, (index) => (index % 2 ? { type: "Secret launch", status } : { type: "Stoves", status: "active" }));
  const { path } = await trained({ products: catalog("active") });
  importTables(path, { products: catalog("draft") });
  const { bundle, fit } = openFinder({ path });
  expect(JSON.stringify(bundle)).not.toMatch(/secret/i);
  expect(outlineOf(bundle, fit)).toMatchObject({ via: ["Start"], question: undefined });
});

test("a bundle grows with the catalog, not with types times products, and ignores the order of rows", async () => {
  const catalog = (types) =>
    shelfOf(types * 20, (index) => ({
      type: `Kind ${index % types}`,
      gender: index % 7 < 3 ? "Men" : "Women",
      price: 10 + index,
    }));
  const bundleOf = async (products) => JSON.stringify((await trained({ products })).bundle);
  const small = await bundleOf(catalog(20));
  expect((await bundleOf(catalog(100))).length / small.length).toBeLessThan(6);
  expect(await bundleOf(catalog(20).toReversed())).toBe(small);
});

test("past eight types that have nothing in common, the rest are under something else", async () => {
  const { products, variants } = gearShop(
    60,
    1,
    range(30).map((index) => `Kind ${index}`),
  );
  const finder = await trained({ products });
  expect(finder.bundle.steps[0].screen.answers).toHaveLength(8);
  for (const [type, own] of Map.groupBy(
    variants.filter(({ inStock }) => inStock),
    (variant) => variant.type,
  )) {
    expect(visit(finder, { "filter:type": type }).products.toSorted()).toEqual(idsOf(own));
  }
});

test("a finder covers its part of the catalog, and keeps it when it learns again", async () => {
  const { products, variants } = gearShop();
  const { path } = await trained({ products }, { covers: { attribute: "Type", values: ["boards"] } });
  await train({ path }, quietly);
  const { bundle } = openFinder({ path });
  expect(bundle.products.map(({ id }) => id)).toEqual(
    idsOf(variants.filter(({ type, inStock }) => type === "Boards" && inStock)),
  );
  expect(bundle.questions[0].text).toBe("What size do you need?");
  await expect(train({ path, covers: { attribute: "type", values: ["Canoes"] } }, quietly)).rejects.toThrow(
    /No product has the type Canoes/,
  );
});

test("a size chart turns a weight into sizes", async () => {
  const { products, variants } = gearShop();
  const { path } = await trained({ products });
  saveSizeChart(path, "Boards", {
    measure: "Weight",
    unit: "kg",
    rows: [{ below: 70, sizes: ["150cm"] }, { sizes: ["155cm", "160cm"] }],
  });
  await train({ path }, quietly);
  const finder = openFinder({ path });
  expect(
    finder.bundle.questions.find(({ text }) => text === "What is your weight?").answers.map(({ label }) => label),
  ).toEqual(["Under 70 kg", "70 kg or more"]);
  expect(visit(finder, { "filter:type": "Boards", "filter:weight": "62" }).products.toSorted()).toEqual(
    idsOf(variants.filter(({ size, inStock }) => size === "150 cm" && inStock)),
  );
});

test("sizes have one spelling and a natural order", () => {
  const sizes = ["One", "10", "2XL", "9.5", "extra small", "Small/Medium", "54 CM*"].flatMap(plainSizes);
  expect(sizes.toSorted(bySize)).toEqual(["XS", "S", "M", "XXL", "9.5", "10", "54cm", "One"]);
});
