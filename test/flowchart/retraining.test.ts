import { expect, test } from "vitest";
import { evaluate } from "../../src/main/usecases/evaluate.ts";
import { curate, discard, openFinder } from "../../src/main/usecases/finder.ts";
import {
  compareProposal,
  compareVersions,
  forgetVersion,
  historyOf,
  nameVersion,
  restoreVersion,
  undoOrRedo,
} from "../../src/main/usecases/history.ts";
import { accept, propose, train } from "../../src/main/usecases/train.ts";
import { gearShop } from "../support/gearShop.ts";
import { importTables, query, quietly, trained, visit } from "../support/project.ts";
import { asking, edit, GIFT, outlineAt, stepsAt } from "../support/flowchartEdits.ts";
import { tentShop } from "../support/tentShop.ts";

/** Many more shoppers, whose star sign decides what they buy. */
function freshData() {
  const { shoppers, products } = tentShop(4000, 2);
  const fresh = shoppers.map((shopper) => ({ ...shopper, shopper_id: `new-${shopper.shopper_id}` }));
  const bought = ({ star_sign }) => products[["aries", "leo", "libra"].indexOf(star_sign)].product_id;
  return {
    shoppers: fresh,
    reviews: fresh.map((shopper) => ({ shopper_id: shopper.shopper_id, product_id: bought(shopper) })),
  };
}

const questionsOf = (path) => stepsAt(path).map(({ id, question }) => [id, question?.text, question?.answers]);

test("retraining waits for approval, and keeps locks, prunes and own questions while the rest regrows", async () => {
  const { path } = await trained(tentShop());
  const [locked, pruned, free] = outlineAt(path).branches;
  await edit(path, locked, "lock");
  await edit(path, pruned, "prune");
  await edit(path, outlineAt(path), "insert", { question: GIFT });
  importTables(path, freshData());
  const before = outlineAt(path);

  const proposal = await propose({ path }, quietly);
  const { steps } = compareProposal(path, proposal);
  expect(steps.find((step) => step.path.at(-1) === free.via[0])).toMatchObject({
    change: "question",
    after: { question: "What is your star sign?" },
  });
  expect(outlineAt(path)).toEqual(before);

  accept(path, proposal);
  const now = new Map(stepsAt(path).map((step) => [step.id, step]));
  expect(outlineAt(path).question.text).toBe("Is it a gift?");
  expect(now.get(locked.id)).toMatchObject({ locked: true, question: { text: locked.question.text } });
  expect(now.get(pruned.id)).toMatchObject({ pruned: 2, branches: [] });
  expect(now.get(free.id).question.text).toBe("What is your star sign?");
  undoOrRedo({ path }, "undo");
  expect(outlineAt(path)).toEqual(before);
});

test("an approved finder is only refitted, until told to regrow", async () => {
  const { path, bundle } = await trained(tentShop());
  nameVersion({ path }, "Spring");
  restoreVersion({ path }, "spring", true);
  const approved = questionsOf(path);
  await train({ path }, quietly);
  expect(openFinder({ path }).bundle).toEqual(bundle);

  importTables(path, freshData());
  await train({ path }, quietly);
  expect(questionsOf(path)).toEqual(approved);
  expect(openFinder({ path }).bundle.belief).not.toEqual(bundle.belief);
  await train({ path, regrow: true }, quietly);
  expect(outlineAt(path).question.text).toBe("What is your star sign?");
  expect(compareVersions({ path }, "Spring").steps[0].change).toBe("question");

  restoreVersion({ path }, "Spring");
  expect(openFinder({ path })).toMatchObject({ bundle, stale: true });
});

test("a filter that was removed stays away, while new types and sizes come in", async () => {
  const { path } = await trained({ products: gearShop().products });
  const jackets = () => outlineAt(path).branches.find(({ via }) => via[0] === "Jackets");
  await edit(path, jackets().branches[0], "remove");
  const grown = gearShop(80, 1, ["Jackets", "Boards", "Wax", "Boots"]).products;
  importTables(path, {
    products: grown.map((row, at) =>
      at === 2 ? { ...row, "Option1 Value": "Large", "Variant Inventory Qty": 3 } : row,
    ),
  });
  await train({ path }, quietly);

  expect(outlineAt(path).question.answers).toEqual(["Boards", "Boots", "Jackets", "Wax"]);
  expect(jackets().question.answers).toEqual(["S", "M", "L", "XL"]);
  expect(
    visit(openFinder({ path }), { "filter:type": "Jackets", "filter:size": "M", "filter:price": 1 }).asked,
  ).toEqual(["filter:type", "filter:size"]);
  expect(outlineAt(path).branches.find(({ via }) => via[0] === "Boots").question.text).toBe("What is your budget?");
});

test("ranges with custom wording keep their edges", async () => {
  const { path, fit } = await trained({ products: gearShop().products });
  const { id, answers } = fit.questions.find(({ scale }) => scale);
  curate({ path }, "Reword", () => ({ wording: { [id]: { answers: { [answers[0].id]: "A bargain" } } } }));
  importTables(path, {
    products: gearShop().products.map((row) => ({ ...row, "Variant Price": `$${3 * row["Variant Price"].slice(1)}` })),
  });
  await train({ path }, quietly);
  expect(openFinder({ path }).fit.questions.find(({ scale }) => scale).answers).toEqual(answers);
});

test("learning is not saved over an edit that was made meanwhile", async () => {
  const { path } = await trained(tentShop());
  const proposal = await propose({ path, maxQuestions: 1 }, quietly);
  await edit(path, outlineAt(path), "insert", { question: GIFT });
  expect(() => accept(path, proposal)).toThrow("changed meanwhile");
  expect(asking(path, /gift/)).toBeDefined();
});

test("the verdict is on the finder as edited", async () => {
  const { path } = await trained(tentShop());
  const whole = (await evaluate({ path }, quietly)).measures;
  await edit(path, outlineAt(path), "prune");
  const pruned = (await evaluate({ path }, quietly)).measures;
  expect([whole.asked, pruned.asked]).toEqual([2, 0]);
  expect(pruned.finder.mrr).toBeLessThan(whole.finder.mrr - 0.3);
});

test("history stores only what an edit changed, and nothing of a deleted finder", async () => {
  const { path } = await trained({ products: gearShop(600).products });
  const stored = () => query(path, "SELECT total(length(json)) FROM pieces")[0][0];
  const [first, picture] = [stored(), `{"$piece":"x"} ${"A".repeat(20_000)}`];
  nameVersion({ path }, "First");
  curate({ path }, "Reword", () => ({ wording: { question: { text: picture, answers: {} } } }));
  for (const step of stepsAt(path).slice(0, 8)) await edit(path, step, "lock");
  expect(stored() - first).toBeLessThan(21_000);
  expect(openFinder({ path }).curation.wording.question.text).toBe(picture);

  forgetVersion({ path }, "First");
  while (historyOf({ path }).undo) undoOrRedo({ path }, "undo");
  await edit(path, outlineAt(path), "lock");
  expect(historyOf({ path })).toMatchObject({ undo: "Lock a step", redo: undefined, versions: [] });
  expect(stored()).toBe(first);
  discard({ path });
  expect(stored()).toBe(0);
});

test.each(["evidence", "paper"])(
  "with %s, a question that is banned is asked nowhere, then or after retraining",
  async (method) => {
    const { path } = await trained(tentShop(), { method });
    const asked = () => [...new Set(openFinder({ path }).fit.questions.map(({ column }) => column))].toSorted();
    for (const column of ["season", "party"])
      await edit(path, outlineAt(path), "ban", { question: `shopper:${column}` });
    expect(asked()).not.toContain("season");
    await train({ path }, quietly);
    expect(asked().filter((column) => column !== "star_sign")).toEqual(["climate"]);
  },
);
