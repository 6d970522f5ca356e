import { expect, test } from "vitest";
import { curate, openFinder } from "../../src/main/usecases/finder.ts";
import { chooseTags } from "../../src/main/usecases/needs.ts";
import { saveRule } from "../../src/main/usecases/rules.ts";
import { previewQuestion, questionsAtStep } from "../../src/main/usecases/flowchart.ts";
import { train } from "../../src/main/usecases/train.ts";
import { skinShop } from "../needs/skinShop.ts";
import { gearShop } from "../support/gearShop.ts";
import { quietly, trained, visit } from "../support/project.ts";
import { asking, edit, GIFT, outlineAt, stepsAt } from "../support/flowchartEdits.ts";
import { tentShop } from "../support/tentShop.ts";

async function withBudgetFirst() {
  const { path } = await trained({ products: gearShop().products });
  await edit(path, outlineAt(path), "insert", { question: "catalog:variant price" });
  return path;
}

test.each(["evidence", "paper"])("with %s, a need that is banned leaves a step that is kept", async (method) => {
  const { path, fit } = await trained(skinShop(), { method });
  const { learned } = await questionsAtStep({ path, step: fit.steps[0].id }, quietly);
  await edit(path, fit.steps[0], "swap", { question: learned[0].id });
  const needs = () =>
    openFinder({ path }).fit.questions.flatMap(({ answers, whether }) =>
      whether ? whether.answers.map((box) => whether.question.answers[box]) : answers,
    );
  const { id, label } = needs()[0];
  await edit(path, fit.steps[0], "lock");
  chooseTags({ path }, { tags: [{ id, name: label, banned: true }] });
  await train({ path }, quietly);
  expect(needs().map((need) => need.id)).not.toContain(id);
});

test("a new branch has the prunes, rules and words of the one that it left, after retraining too", async () => {
  const { path } = await trained(tentShop());
  const first = outlineAt(path);
  const cells = { "Is it a gift?": "Yes", season: "winter", climate: "wintery" };
  for (const branch of first.branches) await edit(path, branch, "prune");
  const [best] = visit(openFinder({ path }), cells).products;
  saveRule({ path }, { place: { step: first.id }, action: "exclude", conditions: [{ products: [best] }] });
  const steps = { [first.id]: { text: "When?", answers: {} } };
  curate({ path }, "Reword", () => ({
    wording: { [openFinder({ path }).fit.questions[0].id]: { answers: {}, steps } },
  }));
  await edit(path, first, "insert", { question: GIFT });
  await edit(path, outlineAt(path), "separate", { exits: ["is:yes"] });
  await train({ path }, quietly);

  expect(outlineAt(path).branches.map(({ question }) => question.text)).toEqual(["When?", "When?"]);
  const { asked, products } = visit(openFinder({ path }), cells);
  expect(asked).toHaveLength(2);
  expect(products).not.toContain(best);
});

test.each(["remove", "ban"])("when a question goes by %s, the branch that was edited stays", async (kind) => {
  const { path, fit } = await trained(tentShop());
  const [quietest] = outlineAt(path).branches.toSorted((a, b) => a.share - b.share);
  await edit(path, quietest, "insert", { question: GIFT });
  await edit(path, outlineAt(path), kind, { question: fit.questions[0].id });
  expect(outlineAt(path).question.text).toBe(GIFT.text);
});

test("an own question survives a swap for the type question above it", async () => {
  const { path, fit } = await trained({ products: gearShop().products });
  await edit(path, outlineAt(path), "insert", { question: GIFT });
  await edit(path, outlineAt(path), "insert", { question: "catalog:variant price" });
  await edit(path, outlineAt(path), "swap", { question: fit.questions[0].id });
  expect(asking(path, /gift/)).toBeDefined();
});

test("a range keeps its wording when its edge moves, unless they hold a number", async () => {
  const path = await withBudgetFirst();
  await edit(path, outlineAt(path), "edges", { edges: [150] });
  const { id, answers } = openFinder({ path }).fit.questions[0];
  const custom = { [answers[0].id]: "A bargain", [answers[1].id]: "From $150" };
  curate({ path }, "Reword", () => ({ wording: { [id]: { answers: custom } } }));
  await edit(path, outlineAt(path), "edges", { edges: [200] });
  expect(outlineAt(path).question.answers).toEqual(["A bargain", "No limit"]);
});

test("a step that all answers lead to is not narrowed to one budget, or by the rule of one answer", async () => {
  const path = await withBudgetFirst();
  const { products } = outlineAt(path);
  await edit(path, outlineAt(path), "insert", { question: GIFT });
  const place = { question: openFinder({ path }).fit.questions[0].id, answer: "is:yes" };
  saveRule({ path }, { place, action: "exclude", conditions: [{ products: [products[0].id] }] });
  expect(stepsAt(path)[2]).toMatchObject({ products, typical: [null, null] });
});

test("a filter is previewed answer by answer, though they all lead one way", async () => {
  const path = await withBudgetFirst();
  const { id, question } = outlineAt(path);
  const { branches: rows } = await previewQuestion({ path, step: id, question: "catalog:variant price" }, quietly);
  expect(rows.map(({ via }) => via)).toEqual(question.answers);
  expect(rows[0].products).not.toEqual(rows.at(-1).products);
});

test.each([
  ["merge", { answers: ["is:boards", "is:jackets"] }],
  ["join", { exits: ["is:boards", "is:jackets"] }],
])("after a %s of two types, the size question offers the sizes of both", async (kind, details) => {
  const { path } = await trained({ products: gearShop().products });
  await edit(path, outlineAt(path), kind, details);
  expect(asking(path, /size/).question.answers).toHaveLength(6);
});

test("a removed question names the step that takes its place, for the selection to go to", async () => {
  const path = await withBudgetFirst();
  const [first, second] = stepsAt(path);
  expect(await edit(path, first, "remove")).toEqual({ successor: second.id });
});

test("the paper's Yes and No cannot change places, which would swap their rankings", async () => {
  const { path } = await trained(tentShop(), { method: "paper" });
  await expect(edit(path, outlineAt(path), "order", { answers: ["is:no", "is:yes"] })).rejects.toThrow(
    "stay as they are",
  );
});
