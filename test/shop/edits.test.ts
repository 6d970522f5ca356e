import * as fc from "fast-check";
import { expect, test } from "vitest";
import { mergedCell } from "../../src/core/shop/attribute.ts";
import { cellOf } from "../../src/core/shop/column.ts";
import { InputError } from "../../src/core/lib/inputError.ts";
import { readProject } from "../../src/main/store/project.ts";
import { readFacts, readShop } from "../../src/main/store/shop.ts";
import { dataOverview } from "../../src/main/usecases/dataOverview.ts";
import { editAttribute, undoAttributeEdit } from "../../src/main/usecases/editAttributes.ts";
import { importTables, projectOf, query } from "../support/project.ts";

const products = [
  { product_id: "a", name: "A", colour: "Grey", uses: "road, town", weight: "1 kg" },
  { product_id: "b", name: "B", colour: "gray", uses: "town", weight: "2 kg" },
  { product_id: "c", name: "C", colour: "Grey", uses: "Roads", weight: "heavy" },
  { product_id: "d", name: "D", colour: "Red", uses: "", weight: "" },
];

function shop() {
  const path = projectOf({ products });
  const attributes = () => readProject(path, readShop).productAttributes;
  const attribute = (name) => attributes().find((each) => each.name === name);
  return {
    path,
    attributes,
    attribute,
    edit: (column, change) => editAttribute(path, { owner: "products", column, change }),
    cells: (name) => Array.from(attribute(name).codes, (_, row) => cellOf(attribute(name), row)),
    view: (name) => dataOverview(path).attributes.find((each) => each.name === name),
    looseEnds: () => dataOverview(path).looseEnds.map(({ text }) => text),
  };
}

const merge = (values, into) => ({ kind: "merge", groups: [{ values, into }] });

test("training sees edited names, types and merges, and not what is hidden; imported cells stay as they came", () => {
  const { path, edit, attribute, attributes, cells } = shop();
  const [stored, before] = [query(path, "SELECT * FROM attributes"), readProject(path, readFacts).dataRevision];
  edit("colour", { kind: "rename", name: "Shade" });
  edit("colour", merge(["Grey", "gray"], "Grey"));
  edit("weight", { kind: "retype", type: "number" });
  edit("uses", { kind: "hide", hidden: true });

  expect(attributes().map(({ name, type }) => [name, type])).toEqual([
    ["Shade", "category"],
    ["weight", "number"],
  ]);
  expect(attribute("Shade")).toMatchObject({ column: "colour", aliases: { gray: "Grey" } });
  expect(cells("Shade")).toEqual(["Grey", "Grey", "Grey", "Red"]);
  expect(["GRAY", "constructor"].map((cell) => mergedCell(cell, attribute("Shade")))).toEqual(["Grey", "constructor"]);
  expect(query(path, "SELECT * FROM attributes")).toEqual(stored);
  expect(readProject(path, readFacts).dataRevision).toBeGreaterThan(before);
});

test("a merge of a merge holds, and can be parted again", () => {
  const { edit, cells } = shop();
  edit("colour", merge(["gray", "Grey"], "Slate"));
  edit("colour", merge(["Slate", "Red"], "Plain"));
  expect(cells("colour")).toEqual(["Plain", "Plain", "Plain", "Plain"]);
  edit("colour", { kind: "unmerge", value: "Red" });
  expect(cells("colour")).toEqual(["Plain", "Plain", "Plain", "Red"]);
});

test("a column retyped as a list is split at its commas", () => {
  const { edit, cells, view } = shop();
  edit("uses", { kind: "retype", type: "list" });
  expect(view("uses").likelyMerges).toEqual([["road", "Roads"]]);
  edit("uses", merge(["road", "Roads"], "Road"));
  expect(cells("uses")).toEqual(["Road|town", "town", "Road", ""]);
});

test("likely merges are offered until they are decided", () => {
  const sizes = [
    "Lock",
    "Locks",
    "Head Set",
    "Headsets",
    "Accessory",
    "Accessories",
    "1 1/8",
    "11/8",
    "A",
    "A+",
    "Glass",
    "Glasses",
  ];
  const path = projectOf({ products: sizes.map((kind, index) => ({ product_id: index, name: "X", kind })) });
  const offered = () => dataOverview(path).attributes[0].likelyMerges;
  editAttribute(path, {
    owner: "products",
    column: "kind",
    change: { kind: "keepApart", values: ["Glass", "Glasses"] },
  });
  expect(offered()).toEqual([
    ["Accessories", "Accessory"],
    ["Head Set", "Headsets"],
    ["Lock", "Locks"],
  ]);
});

test("an added attribute outlasts a refresh, and new products queue for it", () => {
  const { path, edit, cells, view, looseEnds } = shop();
  edit("Skill level", { kind: "add", type: "category" });
  expect(view("Skill level")).toMatchObject({ type: "category", waiting: 4 });
  edit("Skill level", { kind: "fill", ids: ["a", "b", "c"], value: "Expert" });
  edit("Skill level", { kind: "fill", ids: ["d"], value: "" });
  expect(view("Skill level").waiting).toBe(0);

  importTables(path, {
    products: [{ ...products[0], product_id: "e", name: "Newcomer" }, ...products.slice(1).toReversed()],
  });
  expect(cells("Skill level")).toEqual(["Expert", "Expert", "Expert", "", ""]);
  expect(dataOverview(path).advice[0]).toEqual({
    text: "Skill level is still to be filled in for 1 product.",
    mend: { by: "filling", owner: "products", column: "Skill level" },
  });
  expect(looseEnds()).toEqual(["You filled in Skill level for 1 product no longer in the catalog."]);
});

test("filling in adds to a list, and can be taken back to what was imported", () => {
  const { edit, cells } = shop();
  edit("uses", { kind: "retype", type: "list" });
  edit("uses", { kind: "fill", ids: ["a", "b", "d"], value: "snow" });
  expect(cells("uses")).toEqual(["road|town|snow", "town|snow", "Roads", "snow"]);
  edit("uses", { kind: "fill", ids: ["b"], value: null });
  expect(cells("uses")[1]).toBe("town");
});

test("edits that a refresh leaves without a mark are reported, and hold again when it returns", () => {
  const { path, edit, cells, attribute, looseEnds } = shop();
  edit("colour", merge(["Grey", "gray"], "Grey"));
  edit("weight", { kind: "retype", type: "number" });
  edit("uses", { kind: "rename", name: "Terrain" });
  importTables(path, { products: products.map((each) => ({ ...each, colour: "Red", weight: "light", terrain: "x" })) });
  expect(attribute("weight").type).toBe("category");
  expect(looseEnds()).toEqual([
    expect.stringContaining('no longer has "gray"'),
    expect.stringContaining('no longer reads as "Number"'),
    expect.stringContaining("uses cannot be called Terrain"),
  ]);
  importTables(path, { products });
  expect(cells("colour")).toEqual(["Grey", "Grey", "Grey", "Red"]);
  expect(attribute("weight").type).toBe("number");
});

test("an edit to a derived attribute that is no longer found is shown until it is removed", () => {
  const { path, edit, looseEnds } = shop();
  importTables(path, { products: products.map((each, index) => ({ ...each, name: index > 1 ? "Men's" : "Kids" })) });
  edit("Made for", { kind: "rename", name: "Wearer" });
  importTables(path, { products });
  expect(looseEnds()).toEqual([expect.stringContaining("Wearer is no longer in your data")]);
  edit("Made for", { kind: "reset" });
  expect(looseEnds()).toEqual([]);
});

test.each([
  ["COLOUR", { kind: "add", type: "category" }, /already an attribute named "colour"/],
  ["_", { kind: "add", type: "category" }, /needs a name/],
  ["uses", { kind: "rename", name: "Weight" }, /already an attribute/],
  ["colour", { kind: "retype", type: "number" }, /cannot be read as "Number"/],
  ["colour", merge(["Red"], "n/a"), /cannot be the name of a value/],
  ["weight", { kind: "fill", ids: ["d"], value: "500 g" }, /numbers in one unit/],
  ["colour", { kind: "fill", ids: ["d", "z"], value: "Red" }, /no product with the id "z"/],
  ["size", { kind: "hide", hidden: true }, /no attribute named "size"/],
])("a bad edit to %s is refused and changes nothing: %j", (column, change, message) => {
  const { path, edit } = shop();
  edit("weight", { kind: "retype", type: "number" });
  const before = dataOverview(path);
  expect(() => edit(column, change)).toThrow(message);
  expect(dataOverview(path)).toEqual(before);
});

test("any run of edits leaves a project that can be shown, and undoes step by step", async () => {
  const value = fc.constantFrom("Grey", "gray", "road", "3 kg", "Yes", "__proto__");
  const type = fc.constantFrom("category", "list", "number", "yes-no", "text");
  const change = fc.oneof(
    fc.record({ kind: fc.constantFrom("add", "retype"), type }),
    fc.record({ kind: fc.constant("rename"), name: value }),
    fc.record({ kind: fc.constant("hide"), hidden: fc.boolean() }),
    fc.tuple(fc.array(value, { minLength: 1, maxLength: 2 }), value).map(([values, into]) => merge(values, into)),
    fc.record({ kind: fc.constant("fill"), ids: fc.subarray(["a", "b", "c", "d"]), value: fc.option(value) }),
    fc.constant({ kind: "reset" }),
  );
  await fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.constantFrom("colour", "uses", "weight", "Mine"), change), { minLength: 6, maxLength: 12 }),
      (steps) => {
        const { path, edit } = shop();
        const states = [];
        for (const [column, step] of steps) {
          const before = dataOverview(path);
          const refusal = errorOf(() => edit(column, step));
          expect(refusal ?? new InputError()).toBeInstanceOf(InputError);
          if (!refusal) states.push(before);
        }
        for (const state of states.toReversed()) {
          undoAttributeEdit(path);
          expect(dataOverview(path)).toEqual(state);
        }
      },
    ),
    { numRuns: 25 },
  );
});

function errorOf(work) {
  try {
    return work();
  } catch (error) {
    return error;
  }
}
