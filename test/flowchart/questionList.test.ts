import { expect, test } from "vitest";
import { pick, seededRandom } from "../../src/core/lib/random.ts";
import { InputError } from "../../src/core/lib/inputError.ts";
import { gridColumns, gridRows } from "../../src/core/publish/matchGrid.ts";
import { saveSizeChart } from "../../src/main/usecases/catalog.ts";
import { openFinder } from "../../src/main/usecases/finder.ts";
import { reshapeFinder } from "../../src/main/usecases/flowchart.ts";
import { undoOrRedo } from "../../src/main/usecases/history.ts";
import {
  fileOfMatches,
  judgeMatches,
  listQuestions,
  proofsOf,
  questionsToAdd,
  setConditions,
  takeMatches,
} from "../../src/main/usecases/questions.ts";
import { train } from "../../src/main/usecases/train.ts";
import { asking, edit as editStep, GIFT, outlineAt, stepsAt } from "../support/flowchartEdits.ts";
import { gearShop } from "../support/gearShop.ts";
import { importTables, quietly, trained, visit } from "../support/project.ts";
import { tentShop } from "../support/tentShop.ts";
import { BUILD, widgetShop } from "../support/widgetShop.ts";

const OWN = "own:what matters most?";
const PRICE = "catalog:variant price";

const edit = (path, change) => reshapeFinder({ path, edit: change }, quietly);
const listed = (path, id = OWN) => listQuestions({ path }).questions.find((question) => question.id === id);
const order = (path) => listQuestions({ path }).questions.map(({ id }) => id);
const labels = (path) => listed(path).answers.map(({ line }) => line.text);
const typeKeys = (path, ...names) =>
  listQuestions({ path }).types.flatMap(({ key, label }) => (names.includes(label) ? key : []));
const askedFor = (path, type) => visit(openFinder({ path }), { "filter:type": type }).asked;

async function withOwnQuestion(...types) {
  const { path } = await trained({ products: widgetShop() });
  await edit(path, { kind: "ask", question: BUILD, types: types.length > 0 ? typeKeys(path, ...types) : undefined });
  return path;
}

test("a new question is asked for the types chosen, after the type and before the budget, and is one step of undo", async () => {
  const path = await withOwnQuestion("Widgets");
  expect(askedFor(path, "Widgets")).toContain(BUILD.text);
  expect(askedFor(path, "Gadgets")).not.toContain(BUILD.text);
  expect(order(path).indexOf(OWN)).toBeLessThan(order(path).indexOf(PRICE));
  await edit(path, { kind: "types", question: OWN, types: typeKeys(path, "Gadgets", "Gizmos") });
  expect(["Widgets", "Gadgets", "Gizmos"].map((type) => askedFor(path, type).includes(BUILD.text))).toEqual([
    false,
    true,
    true,
  ]);
  undoOrRedo({ path }, "undo");
  expect(listed(path).types).toEqual(typeKeys(path, "Widgets"));
});

test("a question moves in every branch, but not above the type", async () => {
  const path = await withOwnQuestion();
  await edit(path, { kind: "move", question: OWN, place: order(path).length - 1 });
  await train({ path }, quietly);
  for (const type of ["Widgets", "Gadgets"]) expect(askedFor(path, type).at(-1)).toBe(BUILD.text);
  await edit(path, { kind: "move", question: OWN, place: 1 });
  await expect(edit(path, { kind: "move", question: OWN, place: 0 })).rejects.toThrow("cannot move past");
});

test.each([OWN, PRICE])("%s stays off through learning, and comes back as it was", async (question) => {
  const path = await withOwnQuestion("Widgets");
  const [before, places] = [listed(path, question), order(path)];
  await edit(path, { kind: "switchOff", question });
  await train({ path }, quietly);
  expect(listed(path, question)).toBeUndefined();
  expect(listQuestions({ path }).off.map(({ id }) => id)).toEqual([question]);
  await edit(path, { kind: "switchOn", question });
  expect(listed(path, question).uses).toEqual(before.uses);
  expect(order(path).filter((id) => places.includes(id))).toEqual(places);
});

test("a deleted question does not grow back, and is offered again with its reach", async () => {
  const { path } = await trained({ products: widgetShop() });
  await edit(path, { kind: "delete", question: PRICE });
  await train({ path }, quietly);
  expect(order(path)).not.toContain(PRICE);
  const offered = (await questionsToAdd({ path }, quietly)).find(({ id }) => id === PRICE);
  expect(offered).toMatchObject({ reach: 36, products: 36 });
  await edit(path, { kind: "ask", question: PRICE, types: offered.types });
  await train({ path }, quietly);
  expect(order(path)).toContain(PRICE);
});

test("answers are added with accepted words, reordered, switched off and on, and never doubled", async () => {
  const path = await withOwnQuestion();
  await edit(path, { kind: "addAnswer", question: OWN, label: "Easy to stow", words: ["folds flat"] });
  expect(listed(path).answers[2].matches.replaceAll(/[^y]/g, "")).toHaveLength(9);
  await expect(edit(path, { kind: "addAnswer", question: OWN, label: "rustproof" })).rejects.toThrow("already");
  await edit(path, {
    kind: "orderAnswers",
    question: OWN,
    answers: ["is:easy to stow", "is:rustproof", "is:whisper quiet"],
  });
  await edit(path, { kind: "answerOff", question: OWN, answer: "is:rustproof" });
  expect(labels(path)).toEqual(["Easy to stow", "Whisper quiet"]);
  await edit(path, { kind: "answerOn", question: OWN, answer: "is:rustproof" });
  expect(labels(path)).toEqual(["Easy to stow", "Rustproof", "Whisper quiet"]);
});

test("a must-have shows what the catalog proves or the merchandiser confirms, less what was rejected", async () => {
  const path = await withOwnQuestion("Widgets");
  const where = { question: OWN, answer: "is:rustproof" };
  await edit(path, { kind: "settings", question: OWN, choice: "tick-any", must: true });
  const shown = () =>
    visit(openFinder({ path }), { "filter:type": "Widgets", [BUILD.text]: "Rustproof" }).products.toSorted();
  expect(shown()).toEqual(["p0", "p12", "p24"]);
  expect(proofsOf({ path, ...where, products: ["p0", "p3"] })).toMatchObject([
    { id: "p0", proof: { words: ["rustproof"] } },
  ]);
  judgeMatches({ path }, [
    { ...where, products: ["p3"], verdict: "yes" },
    { ...where, products: ["p0"], verdict: "no" },
  ]);
  expect(shown()).toEqual(["p12", "p24", "p3"]);
  const ids = listQuestions({ path }).products.map(({ id }) => id);
  const { matches } = listed(path).answers[0];
  expect(["p0", "p1", "p3", "p6", "p12"].map((id) => matches[ids.indexOf(id)]).join("")).toBe("N-Y?y");
  judgeMatches({ path }, [{ ...where, products: ["p0", "p3"], verdict: "none" }]);
  expect(shown()).toEqual(["p0", "p12", "p24"]);
});

const codesOf = (path, ...ids) => {
  const { products } = listQuestions({ path });
  return ids.map((id) => listed(path).answers[0].matches[products.findIndex((product) => product.id === id)]).join("");
};

test("a condition decides today's products and later ones, and a word on one product overrules it", async () => {
  const path = await withOwnQuestion();
  const where = { path, question: OWN, answer: "is:rustproof" };
  const conditions = [
    { suits: true, condition: { field: "variant price", from: 500 } },
    { suits: false, condition: { field: "variant price", below: 100 } },
  ];
  setConditions({ ...where, conditions });
  judgeMatches({ path }, [{ ...where, products: ["p34"], verdict: "no" }]);
  importTables(path, { products: widgetShop(38) });
  expect(codesOf(path, "p0", "p8", "p9", "p33", "p34", "p37")).toBe("ny?yNy");
  expect(proofsOf({ ...where, products: ["p33"] })[0].proof.text).toBe("Price is at least $500");
});

test("the grid's views find products with no match, with doubts, and those that are new even after learning", async () => {
  const path = await withOwnQuestion("Widgets");
  await edit(path, { kind: "addAnswer", question: OWN, label: "Flat handle" });
  importTables(path, { products: widgetShop(37) });
  await train({ path }, quietly);
  const list = listQuestions({ path });
  const views = gridRows(list, gridColumns(list));
  const ids = (view) => views[view].map((row) => Number(list.products[row].id.slice(1))).toSorted((a, b) => a - b);
  expect(views.all).toHaveLength(13);
  expect([ids("nothing"), ids("unsure"), ids("new")]).toEqual([[3, 6, 15, 18, 27, 30], [6, 18, 30], [36]]);
});

test("the grid's file changes only the cells that were changed in it, or nothing if one cannot be read", async () => {
  const path = await withOwnQuestion();
  const csv = fileOfMatches({ path });
  const take = (text) => takeMatches({ path }, { name: "matches.csv", bytes: Buffer.from(text) });
  expect(await take(csv)).toEqual({ changed: 0, unknownColumns: [], unknownProducts: [] });
  const changed = csv.replace("Model 0,yes", "Model 0,No").replace("Model 2,", "Model 2,x").replace("p5,", "gone,");
  await expect(take(changed.replace("Model 3,", "Model 3,perhaps"))).rejects.toThrow("“perhaps”, under “Rustproof”");
  expect(await take(changed)).toMatchObject({ changed: 2, unknownProducts: ["gone"] });
  expect(codesOf(path, "p0", "p2", "p3", "p4")).toBe("NY?y");
});

test.each([
  ["merge", { answers: ["is:widgets", "is:gadgets"] }],
  ["join", { exits: ["is:widgets", "is:gadgets"] }],
  ["remove", {}],
  ["ban", {}],
])("a %s of the types keeps the own questions of both", async (kind, details) => {
  const path = await withOwnQuestion("Widgets");
  await edit(path, { kind: "ask", question: GIFT, types: typeKeys(path, "Gadgets") });
  await editStep(path, outlineAt(path), kind, { question: order(path)[0], ...details });
  expect([asking(path, /gift/), asking(path, /matters/)]).not.toContain(undefined);
});

test("an own question whose type is removed is kept, switched off", async () => {
  const path = await withOwnQuestion("Widgets");
  await edit(path, { kind: "deleteAnswer", question: order(path)[0], answer: "is:widgets" });
  expect(listQuestions({ path }).off).toEqual([{ id: OWN, text: BUILD.text }]);
  await edit(path, { kind: "switchOn", question: OWN });
  expect(askedFor(path, "Gadgets")).toContain(BUILD.text);
});

test.each(["all", { attribute: "type", values: ["Boards"] }])(
  "a size chart reaches a list that was edited, in a finder for %j, and leaves it again",
  async (covers) => {
    const { path } = await trained({ products: gearShop().products }, { covers });
    await edit(path, { kind: "ask", question: GIFT });
    const forBoards = () => {
      const gift = stepsAt(path).find(
        ({ via, question }) => question?.text === GIFT.text && /Start|Boards/.test(via[0]),
      );
      return [gift.question.text, gift.branches[0].question.text];
    };
    const rows = [{ below: 70, sizes: ["150cm", "155cm"] }, { sizes: ["160cm"] }];
    saveSizeChart(path, "Boards", { measure: "Weight", unit: "kg", rows });
    await train({ path }, quietly);
    expect(forBoards()).toEqual([GIFT.text, "What is your weight?"]);
    saveSizeChart(path, "Boards", null);
    await train({ path }, quietly);
    expect(forBoards()).toEqual([GIFT.text, "What size do you need?"]);
  },
);

test("moving an answer learns nothing from data that came since", async () => {
  const { path, fit } = await trained(tentShop(600));
  importTables(path, tentShop(1200, 2));
  const results = () =>
    ["summer", "winter"].map((season) => visit(openFinder({ path }), { season, climate: `${season}y`, party: 4 }));
  const before = results();
  const [first, second] = fit.questions[0].answers;
  await editStep(path, outlineAt(path), "order", { answers: [second.id, first.id] });
  const after = openFinder({ path });
  expect(after).toMatchObject({ stale: true, fit: { shoppers: fit.shoppers, belief: fit.belief } });
  expect(after.fit.questions[0].answers.slice(0, 2)).toEqual([second, first]);
  expect(results()).toEqual(before);
});

test.each([
  ["a catalog", () => ({ products: widgetShop() })],
  ["a survey", () => tentShop(400)],
])("on %s, any edits of the list leave a finder that asks just what the list shows", async (_, tables) => {
  const random = seededRandom(7);
  const { path } = await trained(tables());
  for (let turn = 0; turn < 40; turn++) {
    const { questions, types, off } = listQuestions({ path });
    const { id: question, answers } = questions.at(Math.floor(random() * questions.length)) ?? { id: "", answers: [] };
    const some = types.flatMap(({ key }) => (random() < 0.5 ? key : []));
    const change = pick(random, [
      { kind: "ask", question: { ...BUILD, text: `Question ${turn}?` }, types: some },
      { kind: "ask", question: (await questionsToAdd({ path }, quietly)).at(0)?.id ?? "" },
      { kind: "types", question, types: some },
      { kind: "move", question, place: Math.floor(random() * questions.length) },
      { kind: pick(random, ["switchOff", "delete"]), question },
      { kind: "switchOn", question: off.at(0)?.id ?? "" },
      { kind: "settings", question, choice: pick(random, ["pick-one", "tick-any"]), must: false },
      { kind: "addAnswer", question, label: `Answer ${turn}` },
      { kind: "answerOff", question, answer: answers.at(0)?.id ?? "" },
      { kind: "orderAnswers", question, answers: answers.map(({ id }) => id).toReversed() },
    ]);
    await edit(path, change).catch((error) => {
      if (!(error instanceof InputError)) throw error;
    });
    const asked = stepsAt(path).flatMap((step) => step.question?.text ?? []);
    expect(new Set(asked)).toEqual(new Set(listQuestions({ path }).questions.map(({ text }) => text.text)));
  }
});
