import { expect, test } from "vitest";
import { checklistOf } from "../../src/core/analysis/checklist/checklist.ts";
import { findingText } from "../../src/core/analysis/checklist/finding.ts";
import { curate, openFinder } from "../../src/main/usecases/finder.ts";
import { gearShop } from "../support/gearShop.ts";
import { importTables, trained } from "../support/project.ts";
import { tentShop } from "../support/tentShop.ts";
import { placeOf, ruled } from "./ruled.ts";

const serious = (finder) => checklistOf(finder).filter(({ severity }) => severity !== "hint");
const linesOf = (finder) => serious(finder).map((finding) => `${finding.severity}: ${findingText(finding)}`);
const type = (...values) => [{ field: "type", values }];
const gear = () => trained({ products: gearShop().products });

test("a sound finder has nothing to fix", async () => {
  expect(linesOf(await gear())).toEqual([]);
});

test("an answer that the rules close is named, and leads to its step", async () => {
  const finder = await gear();
  const closed = ruled(finder.path, { place: placeOf(finder, "wax"), action: "require", conditions: type("Boards") });
  expect(serious(closed)).toMatchObject([
    {
      entries: [
        {
          text: "“What are you shopping for?” does not offer “Wax”.",
          route: ["flowchart", finder.fit.steps[0].id, "rules"],
          rule: { ids: [closed.curation.rules[0].id] },
        },
      ],
    },
  ]);
});

test("a pin that an exclude overrules, or that never fits, is named once", async () => {
  const finder = await gear();
  const [jackets, boards] = [placeOf(finder, "jackets"), placeOf(finder, "boards")];
  const vendor = (name) => [{ field: "vendor", values: [name] }];
  const lines = linesOf(
    ruled(
      finder.path,
      { place: "finder", action: "exclude", conditions: vendor("Alder") },
      { place: jackets, action: "pin", conditions: vendor("Alder") },
      { place: jackets, action: "exclude", conditions: vendor("Birch") },
      { place: jackets, action: "boost", conditions: vendor("Birch") },
      { place: boards, action: "pin", conditions: type("Wax") },
      { place: boards, action: "pin", conditions: vendor("Cedar") },
      { place: boards, action: "bury", conditions: vendor("Cedar") },
    ),
  );
  expect(lines).toEqual([
    "warning: 3 rules are overruled by others. " +
      "“Show first: products where Vendor is Alder”: “Never show products where Vendor is Alder” overrules it. " +
      "“Favour products where Vendor is Birch”: “Never show products where Vendor is Birch” overrules it. " +
      "“Show last: products where Vendor is Cedar”: “Show first: products where Vendor is Cedar” overrules it.",
    "warning: 1 rule points at nothing. “Show first: products where Type is Wax”: nothing that it names fits the answers that lead there.",
  ]);
});

test("rules whose product, attribute, answer or step is gone are reported, the strict ones first", async () => {
  const shop = tentShop();
  const { path } = await trained(shop);
  const solo = [{ field: "sleeps", values: ["solo"] }];
  const rules = [
    { place: "finder", action: "pin", conditions: [{ products: ["winter-solo", "summer-solo"] }] },
    { place: "finder", action: "boost", conditions: [{ field: "poles", from: 2 }] },
    { place: { question: "gone", answer: "is:gone" }, action: "bury", conditions: solo },
    { place: { step: "gone" }, action: "require", conditions: solo },
  ];
  curate({ path }, "Add rules", () => ({ rules: rules.map((rule, index) => ({ ...rule, id: String(index) })) }));
  importTables(path, { products: shop.products.filter(({ product_id }) => product_id !== "winter-solo") });
  const whys = serious(openFinder({ path })).flatMap(({ severity, entries }) =>
    entries.flatMap(({ rule }) => (rule ? `${severity}: ${rule.why}` : [])),
  );
  expect(whys).toEqual([
    "fault: Its step is no longer in the finder.",
    "warning: Winter solo tent is not on sale.",
    "warning: Your products no longer state poles in a way that it can judge.",
    "warning: Its answer is no longer in the finder.",
  ]);
});

test("a require that cannot be judged is the cause given for an empty finder", async () => {
  const { path } = await gear();
  expect(
    linesOf(ruled(path, { place: "finder", action: "require", conditions: [{ field: "safe", values: ["Yes"] }] })),
  ).toEqual([
    "fault: The finder has nothing to show. Your rules leave no product.",
    expect.stringMatching(/^fault: 1 rule cannot hold.*no longer state safe.*hides every product/),
  ]);
});

test("products that every path turns away, and questions that pins make idle, are found", async () => {
  const { path, fit, bundle } = await trained(tentShop());
  const place = { step: fit.steps[0].id };
  const lines = linesOf(
    ruled(
      path,
      { place, action: "exclude", conditions: [{ products: ["winter-solo"] }] },
      { place, action: "pin", conditions: [{ products: bundle.products.slice(0, 4).map(({ id }) => id) }] },
    ),
  );
  expect(lines).toEqual([
    "warning: No path can show 1 product. winter solo tent.",
    expect.stringMatching(/^warning: 1 question hardly changes the results.* gives the same products for every answer/),
  ]);
});
