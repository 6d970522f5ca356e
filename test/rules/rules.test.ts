import { expect, test } from "vitest";
import { rangeAnswers } from "../../src/core/questions/ranges.ts";
import { answersMeant } from "../../src/core/publish/rules/answerRefs.ts";
import { searchOnSale, statedValues } from "../../src/core/publish/rules/choices.ts";
import { tryRule } from "../../src/core/analysis/checklist/tryRule.ts";
import { openFinder } from "../../src/main/usecases/finder.ts";
import { deleteRule, listRules, saveRule } from "../../src/main/usecases/rules.ts";
import { train } from "../../src/main/usecases/train.ts";
import { asktree } from "../support/commandLine.ts";
import { scratchFolder, writeTables } from "../support/files.ts";
import { gearShop } from "../support/gearShop.ts";
import { quietly, trained, visit } from "../support/project.ts";
import { tentShop } from "../support/tentShop.ts";
import { placeOf, ruled } from "./ruled.ts";

const PRICE = "variant price";

test("size M, in stock and under $300 means one variant that is all three", async () => {
  const { products, variants } = gearShop();
  const { path } = await trained({ products });
  const conditions = [
    { field: "size", values: ["M"] },
    { field: PRICE, below: 300 },
  ];
  const { bundle, storefront } = ruled(path, { place: "finder", action: "require", conditions });

  const fitting = variants.filter(({ size, inStock, price }) => size === "Medium" && inStock && price < 300);
  expect(fitting.length).toBeGreaterThan(2);
  expect(bundle.offers.map(({ product, price }) => `${bundle.products[product].id} ${price}`).toSorted()).toEqual(
    fitting.map(({ id, price }) => `${id} ${price}`).toSorted(),
  );
  // The editor still offers what the rule keeps out.
  expect(tryRule(openFinder({ path }), { action: "require", conditions }, "finder")).toMatchObject({
    sentence: "Only show products where Size is M and Price is under $300",
    products: fitting.length,
    onSale: new Set(variants.filter(({ inStock }) => inStock).map(({ id }) => id)).size,
  });
  expect(statedValues(storefront, "type").values.map(({ label }) => label)).toEqual(["Boards", "Jackets", "Wax"]);
});

test("the editor counts what can be shown at the rule's place, and says when nothing would be left", async () => {
  const finder = await trained({ products: gearShop().products });
  const tried = (action, type) =>
    tryRule(finder, { action, conditions: [{ field: "type", values: [type] }] }, placeOf(finder, "wax"));
  expect(tried("require", "Boards")).toMatchObject({ fitting: 0, leavesNothing: true });
  expect(tried("exclude", "Boards")).toMatchObject({ fitting: 0, leavesNothing: false });
  const { products, fitting, leavesNothing } = tried("exclude", "Wax");
  expect([fitting, leavesNothing]).toEqual([products, true]);
});

test("a rule on what only the merchandiser sees leaves no trace of it in the bundle", async () => {
  const { path } = await trained({ products: gearShop().products });
  const tagged = (tag) => [{ field: "tags", values: [tag] }];
  const { bundle, storefront } = ruled(
    path,
    { place: "finder", action: "exclude", conditions: tagged("PLANTED clearance") },
    { place: "finder", action: "boost", conditions: tagged("PLANTED push") },
  );
  const [hidden] = tryRule(
    openFinder({ path }),
    { action: "exclude", conditions: tagged("PLANTED clearance") },
    "finder",
  ).first;
  expect(bundle.rules.map(({ action }) => action)).toEqual(["boost"]);
  expect(JSON.stringify(bundle)).not.toMatch(/planted|tags/i);
  expect(JSON.stringify(bundle)).not.toContain(`"${hidden.id}"`);
  expect(searchOnSale(storefront, hidden.name.toUpperCase())[0].id).toBe(hidden.id);
  expect(searchOnSale(storefront, hidden.name.replace(/[aeiou]/, "$&\u0301"))[0].id).toBe(hidden.id);
});

test("recommend follows an answer's rules, and they outlive a retraining", async () => {
  const finder = await trained(tentShop());
  const { path } = finder;
  const winter = placeOf(finder, "winter");
  ruled(
    path,
    { place: winter, action: "exclude", conditions: [{ products: ["winter-solo"] }] },
    { place: winter, action: "pin", conditions: [{ products: ["winter-solo", "summer-family", "monsoon-solo"] }] },
  );
  await train({ path }, quietly);
  const { shoppers } = writeTables(scratchFolder(), {
    shoppers: ["winter", "summer"].map((season) => ({ shopper_id: season, season, climate: `${season}y`, party: 1 })),
  });
  const [cold, warm] = asktree("recommend", path, "--shoppers", shoppers, "--top", "9").json();
  expect(cold.products.slice(0, 2)).toEqual(["summer-family", "monsoon-solo"]);
  expect(cold.products).not.toContain("winter-solo");
  expect(warm.products[0]).toBe("summer-solo");
  expect(warm.products).toContain("winter-solo");
});

test.each(["require", "exclude"])("a rule to %s whose attribute is gone lets nothing through", async (action) => {
  const { path } = await trained(tentShop());
  const finder = ruled(path, { place: "finder", action, conditions: [{ field: "fireproof", values: ["Yes"] }] });
  expect(visit(finder, { season: "winter" }).products).toEqual([]);
});

test("a rule is changed in place, keeps a place that is not given, and is refused a place that is not there", async () => {
  const finder = await trained(tentShop());
  const { path } = finder;
  const conditions = [{ field: "sleeps", values: ["solo"] }];
  ruled(
    path,
    { place: placeOf(finder, "winter"), action: "boost", conditions },
    { place: "finder", action: "bury", conditions },
  );
  const [first, second] = listRules({ path }).rules;
  saveRule({ path }, { id: first.rule.id, action: "boost", strength: "strong", conditions });
  expect(listRules({ path }).rules.map(({ where, sentence }) => [where.text, sentence])).toEqual([
    [first.where.text, "Strongly favour products where Sleeps is solo"],
    ["In the whole finder", "Show last: products where Sleeps is solo"],
  ]);
  expect(() => saveRule({ path }, { place: { step: "none" }, action: "pin", conditions })).toThrow(
    "no longer in the finder",
  );
  deleteRule({ path }, second.rule.id);
  expect(() => deleteRule({ path }, second.rule.id)).toThrow("no longer there");
  expect(openFinder({ path }).curation.rules).toHaveLength(1);
});

const ranges = (...edges) => ({ id: "budget", answers: rangeAnswers(edges, { unit: { before: "", after: "" } }) });
const meant = (answer, ...questions) =>
  answersMeant(questions, { question: "budget", answer }).map(
    ([question, at]) => `${question} ${questions[question].answers[at].id}`,
  );

test("a rule on a number range follows its numbers when the edges move", () => {
  expect(meant("range:100..200", ranges(110, 220))).toEqual(["0 range:110..220"]);
  expect(meant("range:100..200", ranges(100, 150, 200))).toEqual(["0 range:100..150", "0 range:150..200"]);
  expect(meant("range:..100", ranges(120, 300))).toEqual(["0 range:..120"]);
  expect(meant("range:-1.5..", ranges(-3, -1))).toEqual(["0 range:-1.."]);
  // The budget for helmets is not the budget for bikes.
  expect(meant("range:..50", ranges(500, 900), ranges(60, 90))).toEqual(["1 range:..60"]);
  expect(meant("is:gone", ranges(500))).toEqual([]);
});

test("a rule on an answer holds for the paper's yes-or-no question about it", () => {
  const question = ranges(100, 200);
  const asking = (answers) => ({
    id: `budget?${answers.length}`,
    answers: [{ id: "is:yes" }, { id: "is:no" }],
    whether: { question, answers },
  });
  expect(meant("range:..100", asking([0]), asking([0, 1]))).toEqual(["0 is:yes"]);
});
