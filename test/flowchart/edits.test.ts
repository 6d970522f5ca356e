import { expect, test } from "vitest";
import { openFinder } from "../../src/main/usecases/finder.ts";
import { answersAtStep, previewQuestion, questionsAtStep } from "../../src/main/usecases/flowchart.ts";
import { effectOfEdit, trimsOfFinder } from "../../src/main/usecases/validate.ts";
import { gearShop } from "../support/gearShop.ts";
import { quietly, trained, visit } from "../support/project.ts";
import { asking, edit, GIFT, outlineAt, stepsAt } from "../support/flowchartEdits.ts";
import { tentShop } from "../support/tentShop.ts";

const tents = async (settings) => (await trained(tentShop(), settings)).path;
const gear = async () => (await trained({ products: gearShop().products })).path;
const shopper = (path, cells) => visit(openFinder({ path }), cells);
const WINTER_FAMILY = { season: "winter", climate: "wintery", party: 5, star_sign: "leo" };

test("other questions are ranked by their help, and one that repeats an earlier answer has none", async () => {
  const path = await tents();
  const root = outlineAt(path);
  const helpAt = async ({ id }) =>
    (await questionsAtStep({ path, step: id }, quietly)).learned.map((option) => [option.id.slice(8), option.helpful]);
  expect((await helpAt(root)).slice(2)).toEqual([
    ["party", true],
    ["star sign", false],
  ]);
  expect((await helpAt(root.branches[0])).map(([, helpful]) => helpful)).toEqual([true, false, false]);

  const { branches } = await previewQuestion({ path, step: root.id, question: "shopper:party" }, quietly);
  expect(branches.map(({ via, products }) => [via, products[0].split(" ")[1]])).toEqual([
    ["Under 4", "solo"],
    ["4 or more", "family"],
  ]);
  expect(outlineAt(path)).toEqual(root);
});

test.each(["evidence", "paper"])("with %s, an edit changes its own branch and no other", async (method) => {
  const path = await tents({ method });
  const before = outlineAt(path);
  const [edited, ...others] = before.branches;
  const { learned } = await questionsAtStep({ path, step: edited.id }, quietly);
  await edit(path, edited, "swap", { question: learned.find(({ id }) => id.includes("star sign")).id });
  const after = outlineAt(path);
  expect(after.branches[0].question.text).toMatch(/star sign/);
  const withoutNumbers = (steps) =>
    JSON.stringify(steps, (key, value) => (key === "step" || key === "index" ? undefined : value));
  expect(withoutNumbers(after.branches.slice(1))).toBe(withoutNumbers(others));
});

test('a question inserted above is not asked again below, and "Not sure" goes on past an own question', async () => {
  const path = await tents();
  await edit(path, outlineAt(path), "insert", { question: "shopper:party" });
  await edit(path, outlineAt(path), "insert", { question: GIFT });
  const { asked, products } = shopper(path, WINTER_FAMILY);
  expect(asked.join()).toMatch(/^Is it a gift\?,party,(season|climate)$/);
  expect(products[0]).toBe("winter-family");
});

test("pruning costs quality and questions, and restoring or growing brings them back", async () => {
  const path = await tents();
  const whole = outlineAt(path);
  await edit(path, whole, "prune");
  expect(outlineAt(path)).toMatchObject({ pruned: stepsAt(path).length + whole.branches.length * 3 - 1, branches: [] });
  const { now, before } = effectOfEdit({ path });
  expect(now).toMatchObject({ questions: 0, asked: 0 });
  expect(before.hits).toBeGreaterThan(now.hits + 0.3);

  await edit(path, whole, "restore");
  expect(outlineAt(path)).toEqual(whole);
  await edit(path, whole, "prune");
  await edit(path, whole, "grow");
  expect(shopper(path, WINTER_FAMILY).asked).toHaveLength(1);
  await edit(path, whole, "grow");
  expect(shopper(path, WINTER_FAMILY).products[0]).toBe("winter-family");
  await expect(edit(path, whole, "grow")).rejects.toThrow("No further question would help");
});

test("a locked step is safe from edits above it", async () => {
  const path = await tents();
  const root = outlineAt(path);
  await edit(path, root.branches[0], "lock");
  const before = outlineAt(path);
  expect((await previewQuestion({ path, step: root.id, question: "shopper:star sign" }, quietly)).lost).toBe(1);
  for (const [kind, details] of [
    ["prune"],
    ["swap", { question: "shopper:star sign" }],
    ["insert", { question: "shopper:party" }],
  ])
    await expect(edit(path, root, kind, details)).rejects.toThrow("Unlock it first");
  await edit(path, root, "regrow");
  expect(outlineAt(path)).toEqual(before);
});

test("merged answers are one answer with its own evidence, everywhere, until they are split", async () => {
  const path = await tents();
  await edit(path, outlineAt(path), "swap", { question: "shopper:season" });
  await edit(path, outlineAt(path), "merge", { answers: ["is:summer", "is:winter"] });
  expect(outlineAt(path).question.answers).toEqual(["Monsoon", "Summer or Winter"]);
  const top = (season) => shopper(path, { season, party: 5 }).products.slice(0, 2).toSorted();
  expect(top("winter")).toEqual(["summer-family", "winter-family"]);

  await edit(path, outlineAt(path), "split", { answers: ["any:is:summer|is:winter"] });
  await edit(path, outlineAt(path), "order", { answers: ["is:winter", "is:monsoon"] });
  expect(outlineAt(path).question.answers).toEqual(["Winter", "Summer", "Monsoon"]);
  expect(shopper(path, { season: "winter", party: 5 }).products[0]).toBe("winter-family");
});

test("a budget's edges move, it can be asked anywhere, and it still holds for each variant", async () => {
  const path = await gear();
  const { variants } = gearShop();
  const root = outlineAt(path);
  await edit(path, root, "insert", { question: "catalog:variant price" });
  await edit(path, outlineAt(path), "edges", { edges: [150, 333] });
  const { exits, histogram } = await answersAtStep({ path, step: outlineAt(path).id }, quietly);
  expect(exits.map(({ label }) => label)).toEqual(["Up to $150", "Up to $333", "No limit", "Not sure"]);
  expect(histogram.counts.reduce((a, b) => a + b)).toBe(variants.filter(({ inStock }) => inStock).length);

  const { asked, products } = shopper(path, { "filter:price": 200, "filter:type": "Jackets", "filter:size": "M" });
  const fitting = variants.filter(
    ({ type, size, price, inStock }) => inStock && type === "Jackets" && size === "Medium" && price <= 333,
  );
  expect(products.toSorted()).toEqual(fitting.map(({ id }) => id).toSorted());
  expect(asked.filter((column) => column === "filter:price")).toHaveLength(1);
  await expect(edit(path, outlineAt(path), "edges", { edges: [200, 100] })).rejects.toThrow(
    "higher than the one before",
  );
});

test("answers get a branch of their own, which is edited apart, and can be joined again", async () => {
  const path = await tents();
  await edit(path, outlineAt(path), "insert", { question: GIFT });
  await edit(path, outlineAt(path), "separate", { exits: ["is:yes"] });
  await edit(path, outlineAt(path).branches[0], "prune");
  const asks = (gift) => shopper(path, { ...WINTER_FAMILY, "Is it a gift?": gift }).asked.length;
  expect([asks("Yes"), asks("No"), asks("")]).toEqual([1, 3, 3]);
  await edit(path, outlineAt(path), "join", { exits: ["is:yes", "is:no"] });
  expect(asks("Yes")).toBe(3);
});

test("the slider's first cuts are the idle questions, and it suggests keeping those that help", async () => {
  const path = await tents({ method: "paper", prune: false, maxQuestions: 4 });
  const { trims, suggested } = trimsOfFinder({ path });
  expect(trims.map(({ steps }) => steps)).toEqual(trims.map((_, at) => stepsAt(path).length - 2 * at));
  expect(trims.at(-1).steps).toBe(1);
  expect(trims[suggested].steps).toBeLessThan(trims[0].steps);
  expect(trims[suggested].hits).toBeGreaterThan(trims.at(-1).hits + 0.3);

  await edit(path, {}, "trim", { steps: trims.slice(1, suggested + 1).map(({ cut }) => cut) });
  expect(stepsAt(path)).toHaveLength(trims[suggested].steps);
  expect(effectOfEdit({ path }).now.hits).toBe(trims[suggested].hits);
  expect(asking(path, /season|climate/)).toBeDefined();
});
