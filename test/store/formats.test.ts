import { readdirSync } from "node:fs";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { checkPersonas } from "../../src/core/analysis/checklist/personas.ts";
import { FORMAT } from "../../src/main/store/format.ts";
import { readDecision } from "../../src/main/store/decisions.ts";
import { readResolved } from "../../src/main/store/importChoices.ts";
import { readProject } from "../../src/main/store/project.ts";
import { sizeCharts, listSuccessions } from "../../src/main/usecases/catalog.ts";
import { describeCases, lookUpCases } from "../../src/main/usecases/consultCases.ts";
import { undoAttributeEdit } from "../../src/main/usecases/editAttributes.ts";
import { exportChoice } from "../../src/main/usecases/exportChoice.ts";
import { openFinder } from "../../src/main/usecases/finder.ts";
import { historyOf, undoOrRedo } from "../../src/main/usecases/history.ts";
import { listNames } from "../../src/main/usecases/import/names.ts";
import { importFiles } from "../../src/main/usecases/importFiles.ts";
import { readTagChoices } from "../../src/main/usecases/needs.ts";
import { publishedFinder } from "../../src/main/usecases/publish.ts";
import { summarise } from "../../src/main/usecases/summary.ts";
import { train } from "../../src/main/usecases/train.ts";
import { importTables, query, quietly, visit } from "../support/project.ts";
import { stepsAt } from "../support/flowchartEdits.ts";
import { results } from "../support/visits.ts";
import { readAfter } from "../support/wording.ts";
import { fixture } from "./files.ts";

// Each fixture is a made-up tent shop as its format saved it. Never write one again: every later version must open it.

test("every format has its fixture", () => {
  expect(readdirSync(new URL("../fixtures", import.meta.url))).toContain(`format-${FORMAT}.asktree.gz`);
});

test("a project of format 1 opens whole, and keeps its decisions when it learns again", async () => {
  const path = fixture(1);
  expect(summarise(path)).toMatchObject({
    counts: { products: 7, sellable: 6, shoppers: 300, reviews: 300, orders: 1 },
    columns: { shoppers: [{ name: "season" }, { name: "Group size" }] },
    finders: ["Product finder", "Winter"],
  });
  expect(listSuccessions(path).successions).toEqual([{ old: "old", successor: "winter-solo", confirmed: true }]);

  for (const relearn of [false, true]) {
    if (relearn) for (const finder of summarise(path).finders) await train({ path, finder }, quietly);
    const [main, winter] = [openFinder({ path }), openFinder({ path, finder: "Winter" })];
    expect(JSON.stringify(main.bundle.questions)).toMatch(/What is your height\?.*When do you camp\?.*In the snow/);
    expect(visit(main, { season: "winter", party: 5, "filter:height": 180 }).products).toMatchObject({
      0: "winter-family",
      length: 3,
    });
    expect(winter.finder.settings.method).toBe("paper");
    expect(visit(winter, {}).products.toSorted()).toEqual(["winter-family", "winter-solo"]);
  }
});

test("a project of format 2 keeps its data, its visits and all that was decided about them", () => {
  const path = fixture(2);
  expect(summarise(path)).toMatchObject({
    counts: { products: 8, variants: 8, shoppers: 300, reviews: 299, orders: 2, cases: 304 },
    columns: { shoppers: expect.arrayContaining([expect.objectContaining({ name: "Group size" })]) },
    finders: ["Product finder", "Paper"],
  });
  expect(listSuccessions(path).successions).toEqual([{ old: "old", successor: "winter-solo", confirmed: true }]);
  expect(sizeCharts(path).charts).toMatchObject([{ measure: "Height", rows: [{ below: 170 }, { sizes: ["L"] }] }]);
  expect(readTagChoices({ path }).choices.tags).toMatchObject([{ name: "Storms", keywords: ["storm"] }]);
  expect(readProject(path, (project) => readDecision(project, "mappings"))).toMatchObject([
    { role: "orders", columns: { 0: { name: "Ref" } } },
  ]);
  expect([...readProject(path, readResolved).values()]).toEqual(["winter-family"]);
  expect(exportChoice({ path })).toMatchObject({ to: "zip", hostedAt: "https://shop.example/finder/" });
  expect(describeCases({ path }, quietly)).toMatchObject({ weights: { shopper: 0.35 }, currency: { before: "€" } });
  expect(lookUpCases({ path, name: "s1@example.com" }, quietly).cases).toHaveLength(1);
  expect(results(path)).toMatchObject({
    earnings: { finder: { orders: 1, revenue: 100 } },
    traffic: { funnel: { shown: 3, finished: 3, clicked: 3, carted: 2, bought: 1 } },
    tests: [{ sides: [{ shoppers: 3 }, { name: "As learned" }] }],
  });

  // Neither the shopper who was erased nor the order that was cancelled comes back.
  const orders = [{ order_id: "#1002", product_id: "tarp", date: "2026-03-10" }];
  importTables(path, { shoppers: [{ shopper_id: "s2", season: "winter" }], orders });
  expect(summarise(path).counts).toMatchObject({ shoppers: 300, orders: 2 });
  const sleeps = () => describeCases({ path }, quietly).features.find(({ name }) => name === "sleeps").levels[0].label;
  expect(sleeps()).toBe("one");
  undoAttributeEdit(path);
  expect(sleeps()).toBe("solo");
});

test("orders that format 2 wrongly struck out come back with their exports", () => {
  const path = fixture(2);
  // As it left an order that was not yet paid, one with a refunded line, and one with a later return.
  new Database(path)
    .exec(
      `INSERT INTO undone_orders VALUES ('7', '2026-01-05'), ('8', '2026-01-05');
       INSERT INTO sales (number, date, state, total, refunded)
         VALUES ('7', '2026-01-05', 'cancelled', 9, 0), ('8', '2026-01-05', 'refunded', 9, 9), ('9', '2026-02-05', 'cancelled', 0, 0)`,
    )
    .close();
  const orders = `order_id,product_id,date,quantity,price,status
7,tarp,2026-01-05,1,9,completed
8,tarp,2026-01-05,1,9,refunded
8,winter-solo,2026-01-05,1,50,paid
9,tarp,2026-01-25,2,9,
9,tarp,2026-02-05,-1,9,`;
  expect(importTables(path, { orders })[0].changes.added.examples).toEqual(["7", "8", "9"]);
  expect(query(path, "SELECT number, state, total, refunded FROM sales WHERE number IN ('7', '8', '9')")).toEqual([
    ["7", "paid", 9, 0],
    ["8", "paid", 59, 9],
    ["9", "paid", 18, 9],
  ]);
});

test("a finder of format 2 keeps every part of its curation, also when it learns again", async () => {
  const path = fixture(2);
  expect(historyOf({ path })).toMatchObject({
    undo: "Start an A/B test",
    redo: "Change the look",
    versions: [{ name: "Launch" }, { name: "As learned" }],
    approved: "Launch",
  });
  expect(openFinder({ path, version: "As learned" }).bundle.questions[0].text).toBe("What is your season?");
  undoOrRedo({ path }, "redo");

  for (const relearn of [false, true]) {
    if (relearn) for (const finder of summarise(path).finders) await train({ path, finder }, quietly);
    const main = publishedFinder({ path });
    expect(main.curation).toMatchObject({
      marks: { locked: { length: 1 }, chosen: { length: 1 }, pruned: { length: 1 }, trimmed: { length: 1 } },
      unwanted: ["shopper:star sign"],
      accepted: ["What is your group size?"],
    });
    expect(main.bundle).toMatchObject({
      languages: ["en", "fr"],
      pictures: ["https://shop.example/snow.png"],
      look: { accent: "#123456", radius: 9, texts: { en: { open: "Find my tent" } } },
      extras: { shopAddress: "https://shop.example/", email: { emailField: "email" } },
      tracking: { beacon: "/collect", cart: "_asktree_1", test: { rival: expect.anything() } },
    });
    expect(JSON.stringify(readAfter(path, []))).toMatch(/When do you camp\?.*Think of your next trip/);
    expect(JSON.stringify(readAfter(path, []))).toContain("In the snow");
    expect(JSON.stringify(readAfter(path, [], "fr"))).toContain("Quand campez-vous ?");
    expect(stepsAt(path).map(({ question }) => question?.text)).toContain("Is it a gift?");
    // The branch is pruned, one product is pinned, one is excluded and one is outside the finder.
    expect(visit(main, { season: "winter", party: 1 })).toMatchObject({
      asked: ["season"],
      products: { 0: "winter-family", length: 6 },
    });
    expect(checkPersonas(main)).toMatchObject([{ persona: { name: "Winter camper" }, passed: true }]);
    const paper = openFinder({ path, finder: "Paper" });
    expect([paper.finder.settings.method, visit(paper, {}).products.length]).toEqual(["paper", 8]);
  }
  expect(query(path, "PRAGMA foreign_key_check")).toEqual([]);
});

test("a project of format 3 keeps what its files said, its renamed product and its last import", async () => {
  const path = fixture(3);
  const bought = () =>
    query(
      path,
      `SELECT concat_ws(' ', orders.id, products.id, CAST(quantity AS INTEGER)) FROM order_lines
      JOIN orders ON orders.row = "order" JOIN products ON products.row = product ORDER BY 1`,
    ).flat();
  expect(summarise(path).counts).toMatchObject({ shoppers: 120, reviews: 121, orders: 2 });
  expect(bought()).toEqual(["1 alpine 1", "4 summer-solo 2"]);
  expect(listNames(path).names).toMatchObject([
    { name: "tarp", count: 2 },
    { name: "old", product: "summer-solo" },
  ]);
  const finder = openFinder({ path });
  expect(finder.curation.corrections).toMatchObject([{ confirmed: ["alpine"] }]);
  expect(finder.fit.questions.map(({ source }) => source)).toContain("library");
  expect(visit(finder, {}).products[0]).toBe("alpine");

  importFiles({ path, files: [], undo: true }, quietly);
  const orders = "order_id,product_id,email,date,status\n2,summer-solo,,2026-01-06,Closed\n";
  importTables(path, { products: "product_id,name\ntarp,Tarp\n", orders });
  expect(bought()).toEqual(["1 winter-solo 1", "2 summer-solo 1", "3 tarp 1", "4 summer-solo 2"]);
  expect(summarise(path).counts.reviews).toBe(122);
  await train({ path }, quietly);
  expect(visit(openFinder({ path }), {}).products[0]).toBe("winter-solo");
});

test.each([1, 2])(
  "a finder of format %i goes out with its questions, and with scores that tell of no lone buyer",
  (format) => {
    const path = fixture(format);
    for (const finder of summarise(path).finders) {
      const [stored, published] = [openFinder({ path, finder }), publishedFinder({ path, finder }, { dryRun: true })];
      const { fit: before } =
        published.sides.length > 1
          ? openFinder({ path, finder, version: stored.curation.tracking.test.first })
          : stored;
      const asked = ({ steps, questions }) =>
        Object.fromEntries(steps.map(({ id, screen }) => [id, screen && questions[screen.question].text]));
      expect(asked(published.fit)).toEqual(asked(before));
      expect([stored.fit.pooled, published.fit.pooled]).toEqual([undefined, !published.bundle.extras?.wordTable]);
    }
  },
);
