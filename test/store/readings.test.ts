import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { quietly } from "../../src/core/lib/progress.ts";
import { shoppersSaying } from "../../src/core/questions/needs/tag.ts";
import { changeProject, readProject } from "../../src/main/store/project.ts";
import { readFacts, readShop } from "../../src/main/store/shop.ts";
import { deleteCases } from "../../src/main/usecases/editCases.ts";
import { importFiles } from "../../src/main/usecases/importFiles.ts";
import { accept, propose, train } from "../../src/main/usecases/train.ts";
import { skinShop } from "../needs/skinShop.ts";
import { importTables, newPath, projectOf, query } from "../support/project.ts";

const READING = /Reading the reviews|Tagging the reviews|Matching the answers|Weighing the words/;
const { reviews, products: bare } = skinShop(300);
const products = bare.map((product, place) => ({
  ...product,
  name: `Face moisturiser ${place}`,
  price: `${10 + place}`,
  description: `A skincare cream with niacinamide, for ${["dry", "oily", "sensitive"][place % 3]} skin. Batch ${place}.`,
}));

let trained;

/** A trained project. */
async function copy() {
  const path = trained ? newPath() : projectOf({ products, reviews });
  if (trained) writeFileSync(path, trained);
  else await train({ path }, quietly);
  trained ??= readFileSync(path);
  return path;
}

const run = (path, sql) => changeProject(path, (project) => void project.exec(sql));

/** What a training learns, and which passes over the text it makes. */
async function learned(path) {
  const read = new Set();
  const { state } = await propose({ path }, (doing) => READING.test(doing) && read.add(doing));
  return { fit: state.fit, read: [...read].join() };
}

async function afresh(path) {
  const blank = newPath();
  copyFileSync(path, blank);
  run(blank, "DELETE FROM readings");
  return learned(blank);
}

const withFirst = (rows, change) => rows.with(0, { ...rows[0], ...change });

test.each([
  ["nothing", {}, /^$/],
  ["the orders", { orders: [{ order_id: "1", product_id: products[0].product_id }] }, /^$/],
  ["a price", { products: withFirst(products, { price: "99" }) }, /^Reading the reviews,Weighing the words$/],
  ["a description", { products: withFirst(products, { description: "Not for dry skin." }) }, /Matching/],
  [
    "a review",
    { reviews: [{ ...reviews[0], shopper_id: "new", text: "I have dry skin." }] },
    /^(?!.*Matching).*Tagging/,
  ],
])("with %s changed, only what rests on it is read again, and the finder is the same", async (_, tables, passes) => {
  const path = await copy();
  if (Object.keys(tables).length > 0) importTables(path, tables);
  const [kept, fresh] = [await learned(path), await afresh(path)];
  expect(kept.read).toMatch(passes);
  expect(kept.fit).toEqual(fresh.fit);
  expect(fresh.fit.questions.some(({ advice }) => advice)).toBe(true);
});

test("after an import is undone, nothing that was read of it is used", async () => {
  const path = await copy();
  importTables(path, { products: products.map((product) => ({ ...product, description: "Skincare for oily skin." })) });
  await train({ path }, quietly);
  importFiles({ path, files: [], undo: true }, quietly);
  expect((await learned(path)).fit).toEqual((await afresh(path)).fit);
});

test.each([
  ["cut short", "substr(value, 1, 20)"],
  ["overwritten", "unhex(hex(substr(value, 1, 32)) || hex(zeroblob(40)))"],
  ["another's", "(SELECT value FROM readings AS other WHERE other.key != readings.key ORDER BY key DESC)"],
])("a reading that is %s is made again, and mended", async (_, value) => {
  const path = await copy();
  run(
    path,
    `CREATE TEMP TABLE spoilt AS SELECT key, ${value} AS value FROM readings;
    UPDATE readings SET value = spoilt.value FROM spoilt WHERE spoilt.key = readings.key`,
  );
  expect(await learned(path)).toEqual(await afresh(path));
  await train({ path }, quietly);
  expect((await learned(path)).read).toBe("");
});

test("a training keeps only the readings that it used", async () => {
  const [path, count] = [await copy(), "SELECT count(*) FROM readings"];
  run(path, "INSERT INTO readings SELECT 'old', id, zeroblob(99) FROM finders");
  await train({ path }, quietly);
  expect(query(path, count)).toEqual(query(await copy(), count));
});

test("erasing a shopper erases the readings, and a training that began before it brings none back", async () => {
  const path = await copy();
  importTables(path, { reviews: [{ ...reviews[0], shopper_id: "new", text: "I have dry skin." }] });
  const proposal = await propose({ path }, quietly);
  deleteCases({ path, revision: readProject(path, readFacts).dataRevision, shopperNamed: "new" });
  accept(path, proposal);
  expect(query(path, "SELECT key FROM readings")).toEqual([]);
});

test("a test's part of the reviews gives only its own shoppers", async () => {
  const shop = readProject(await copy(), readShop);
  const part = { ...shop, reviewTexts: shop.reviewTexts.filter(({ shopper }) => shopper % 2) };
  const others = { ...shop, reviewTexts: shop.reviewTexts.map((review) => ({ ...review, text: "Acne." })) };
  const answers = [{ phrases: ["acne"] }, { phrases: ["dry skin"] }];
  for (const each of [shop, part, others]) {
    const found = shoppersSaying(each, answers, quietly);
    expect(found).toEqual(shoppersSaying({ ...each, readings: undefined }, answers, quietly));
    expect(found[0].size).toBeGreaterThan(0);
  }
});
