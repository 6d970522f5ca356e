import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checklistOf } from "../../src/core/analysis/checklist/checklist.ts";
import { findingText } from "../../src/core/analysis/checklist/finding.ts";
import { exportFinder } from "../../src/main/usecases/exportFinder.ts";
import { openFinder } from "../../src/main/usecases/finder.ts";
import { reshapeFinder } from "../../src/main/usecases/flowchart.ts";
import { compareVersions, forgetVersion, nameVersion, restoreVersion } from "../../src/main/usecases/history.ts";
import { train } from "../../src/main/usecases/train.ts";
import { reword } from "../../src/main/usecases/wording.ts";
import { scratchFolder } from "../support/files.ts";
import { asking, edit, GIFT, outlineAt, stepsAt } from "../support/flowchartEdits.ts";
import { gearShop } from "../support/gearShop.ts";
import { importTables, quietly, trained, visit } from "../support/project.ts";
import { tentShop } from "../support/tentShop.ts";
import { BUILD, widgetShop } from "../support/widgetShop.ts";
import { placeOf, ruled } from "./ruled.ts";

const serious = (path) =>
  checklistOf(openFinder({ path }))
    .filter(({ severity }) => severity !== "hint")
    .map(findingText)
    .join("\n");
const change = (path, made) => reshapeFinder({ path, edit: made }, quietly);
const widgets = () => trained({ products: widgetShop() });
const gear = () => trained({ products: gearShop().products });

test.each([
  [{ answers: ["Rustproof", "Rust-proof"] }, "offers “Rustproof” and “Rust-proof”"],
  [
    { kind: "tick-any", answers: ["Rustproof", "Edible"] },
    "answers that change nothing. “What matters most?”: “Edible”",
  ],
  [{ must: true }, "“Rustproof” is unknown for 27 of 36 products"],
  [{ text: "What are you shopping for?" }, "1 question is asked twice"],
  [{ answers: ["Rustproof", "No matter"] }, /^$/],
])("the checklist reads the question %j as a shopper would", async (differences, said) => {
  const { path } = await widgets();
  await change(path, { kind: "ask", question: { ...BUILD, ...differences } });
  expect(serious(path)).toMatch(said);
});

test("prices without a currency are pointed out", async () => {
  const { path } = await trained({ products: widgetShop().map((row) => ({ ...row, price: row.price.slice(1) })) });
  expect(serious(path)).toContain("Prices have no currency");
});

test.each(["approved", "locked"])("a new type that an %s finder has no answer for is named", async (how) => {
  const { path } = await gear();
  const { answers } = outlineAt(path).question;
  nameVersion({ path }, "Good");
  if (how === "approved") restoreVersion({ path }, "Good", true);
  else await edit(path, outlineAt(path), "lock");
  const poles = gearShop(4, 2, ["Poles"]).products.map((row) => ({
    ...row,
    Handle: `pole-${row.Handle}`,
    "Variant Inventory Qty": 1,
  }));
  importTables(path, { products: [...gearShop().products, ...poles] });
  await train({ path }, quietly);
  expect(outlineAt(path).question.answers).toEqual(answers);
  expect(serious(path)).toContain("has no answer for “Poles” (4 products)");
});

test("a new size that an approved finder has no answer for is named", async () => {
  const { path } = await gear();
  nameVersion({ path }, "Good");
  restoreVersion({ path }, "Good", true);
  const { products } = gearShop();
  importTables(path, {
    products: [...products, { ...products[1], "Option1 Value": "XXS", "Variant Inventory Qty": 1 }],
  });
  await train({ path }, quietly);
  expect(serious(path)).toContain("has no answer for “XXS” (1 product) after “Jackets”");
});

test("a rule that empties a whole type is named", async () => {
  const { path } = await gear();
  ruled(path, { place: "finder", action: "exclude", conditions: [{ field: "type", values: ["Wax"] }] });
  expect(serious(path)).toMatch(/does not offer “Wax”, because of “Never show products where Type is Wax”/);
});

test.each(["finder", "step"])(
  "of two products pinned in the %s, only the one that is excluded is named",
  async (where) => {
    const { path, fit } = await widgets();
    const place = where === "step" ? { step: fit.steps[0].id } : where;
    ruled(
      path,
      { place, action: "pin", conditions: [{ products: ["p1", "p2"] }] },
      { place, action: "exclude", conditions: [{ products: ["p2"] }] },
    );
    expect(serious(path)).toContain("“Never show Model 2” overrules it for Model 2.");
  },
);

test("a rule that has lost its step stops the export, and one whose answer is switched off does not", async () => {
  const { path } = await widgets();
  const folder = join(scratchFolder(), "site");
  await change(path, { kind: "ask", question: BUILD });
  const never = { action: "exclude", conditions: [{ products: ["p1"] }] };
  ruled(path, { ...never, place: placeOf(openFinder({ path }), "rustproof") });
  await change(path, { kind: "switchOff", question: "own:what matters most?" });
  expect(serious(path)).toBe("");
  await edit(path, outlineAt(path), "insert", { question: GIFT });
  ruled(path, { ...never, place: { step: outlineAt(path).id } });
  await edit(path, outlineAt(path), "remove");
  expect(() => exportFinder({ path }, folder)).toThrow(/must fix.*Never show Model 1/);
  expect(existsSync(folder)).toBe(false);
});

test.each([
  [[], 12 + 2],
  [["p1", "p4", "p6"], 2 + 2],
])("a merged answer shows the products of either part, where the second is limited to %j", async (second, count) => {
  const finder = await widgets();
  const { path } = finder;
  const only = (type, products) => ({ place: placeOf(finder, type), action: "require", conditions: [{ products }] });
  ruled(path, only("widgets", ["p0", "p3"]), ...(second.length > 0 ? [only("gadgets", second)] : []));
  await edit(path, outlineAt(path), "merge", { answers: ["is:widgets", "is:gadgets"] });
  const { products } = visit(openFinder({ path }), { "filter:type": "Widgets" });
  expect(products).toEqual(expect.arrayContaining(["p0", "p3", "p1", "p4"]));
  expect(products).toHaveLength(count);
});

test("the budget filter takes the place of a survey's budget question", async () => {
  const shop = tentShop();
  const { path } = await trained({
    ...shop,
    products: shop.products.map((tent, place) => ({ ...tent, price: `$${100 + 90 * place}` })),
    shoppers: shop.shoppers.map(({ party, ...shopper }) => ({ ...shopper, budget: 100 * party })),
  });
  expect(asking(path, /budget/i).question.source).toBe("shoppers");
  await edit(path, outlineAt(path), "insert", { question: "catalog:variant price" });
  for (const _ of ["as edited", "learned again"]) {
    expect(
      stepsAt(path).filter(({ question }) => question?.source === "shoppers" && /budget/i.test(question.text)),
    ).toEqual([]);
    await train({ path }, quietly);
  }
});

test("words that would mislead are refused: another answer's, or a text without its blank", async () => {
  const finder = await widgets();
  const { path } = finder;
  const spot = { ...placeOf(finder, "widgets"), part: "answer" };
  expect(() => reword({ path }, { spot, text: "gadgets" })).toThrow("has the answer “gadgets” already");
  expect(() => reword({ path }, { spot: { part: "widget", name: "question" }, text: "Question" })).toThrow(
    "needs {number}",
  );
});

test("versions differ by a help text, and the approved one cannot be deleted", async () => {
  const { path, fit } = await widgets();
  nameVersion({ path }, "Good");
  restoreVersion({ path }, "Good", true);
  reword({ path }, { spot: { question: fit.questions[0].id, part: "help" }, text: "Any will do." });
  expect(compareVersions({ path }, "Good").steps[0]).toMatchObject({
    change: "question",
    after: { help: "Any will do." },
  });
  expect(() => forgetVersion({ path }, "Good")).toThrow("is the approved version");
});
