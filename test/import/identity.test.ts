import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { describeCases, lookUpCases } from "../../src/main/usecases/consultCases.ts";
import { deleteCases } from "../../src/main/usecases/editCases.ts";
import { curate, openFinder } from "../../src/main/usecases/finder.ts";
import { listNames, matchNames } from "../../src/main/usecases/import/names.ts";
import { importFiles } from "../../src/main/usecases/importFiles.ts";
import { summarise } from "../../src/main/usecases/summary.ts";
import { train } from "../../src/main/usecases/train.ts";
import { bytesOf } from "../support/files.ts";
import { importTables, projectOf, query, quietly, trained, visit } from "../support/project.ts";

const catalog = (tent) => `Handle,Title,Variant SKU,Variant Price\n${tent},200\npack,Pack,P1,80\nstove,Stove,S1,40\n`;
const products = catalog("tent,Tent,T1");
const sold = (...names) => names.map((name, at) => ({ Name: `#${name}${at}`, "Lineitem name": name }));
const chosen = (path, table) =>
  query(path, `SELECT id FROM ${table} JOIN products ON product = products.row ORDER BY 1`).flat();
const importWith = (path, tables, choices, request) => {
  const files = Object.entries(tables).map(([name, content]) => ({ name, bytes: bytesOf(content), ...choices }));
  return importFiles({ path, files, ...request }, quietly);
};
const undo = (path) => importWith(path, {}, {}, { undo: true });
const remove = (path, what) => deleteCases({ path, revision: describeCases({ path }, quietly).revision, ...what });

describe("a product keeps its history", () => {
  test.each(["alpine,Tent,T1", "alpine,Alpine,T1", "alpine,Tent,A9", "tent,Alpine,A9"])("as %s", (tent) => {
    const reviews = "body,rating,review_date,product_handle\nDry,5,2026-01-02,tent\n";
    const path = projectOf({ products, reviews, orders: sold("Tent") });
    const [id, title] = tent.split(",");
    importTables(path, { products: catalog(tent), reviews, orders: sold("Tent", "Tent", title) });
    expect(summarise(path).counts).toMatchObject({ products: 3, orders: 3, reviews: 1 });
    expect(chosen(path, "order_lines")).toEqual([id, id, id]);
  });

  test("and its place in a finder, and its rules", async () => {
    const sales = Object.entries({ Tent: 18, Pack: 12, Stove: 6 }).flatMap(([name, times]) => Array(times).fill(name));
    const { path } = await trained({ products, orders: sold(...sales) });
    const shown = () => visit(openFinder({ path }), {}).products;
    const rule = { id: "r", place: "finder", action: "exclude", conditions: [{ products: ["pack"] }] };
    curate({ path }, "Add a rule", () => ({ rules: [rule] }));
    importTables(path, { products: catalog("zenith,Tent,T1").replace("pack,", "bag,") });
    expect(shown()).toEqual(["zenith", "stove"]);
    undo(path);
    expect(shown()).toEqual(["tent", "stove"]);
  });

  test("but not through a title or a SKU that others have too", () => {
    const twins = (first) => `Handle,Title,Variant SKU,Variant Price\n${first},Tent,X,5\nb,Tent,X,6\n`;
    const path = projectOf({ products: twins("a") });
    importTables(path, { products: twins("c") });
    expect(query(path, "SELECT id FROM products WHERE status = 'gone'")).toEqual([["a"]]);
  });
});

test("an id and an email that each had a shopper become one, and a deleted review stays deleted", () => {
  const reviews = "email,product_id,rating,text\npat@example.com,tent,5,Dry\npat@example.com,pack,1,Torn\n";
  const path = projectOf({ products, shoppers: "shopper_id,Use\n7,Festival\n", reviews });
  remove(path, { only: lookUpCases({ path, name: "" }, quietly).cases.find(({ text }) => text === "Torn").ref });
  importTables(path, { orders: "order_id,product_id,shopper_id,email\n1,tent,7,pat@example.com\n" });
  importTables(path, { reviews });
  expect(query(path, "SELECT id, text FROM shoppers LEFT JOIN reviews ON shopper = shoppers.row")).toEqual([
    ["7", "Dry"],
  ]);
  expect(summarise(path).columns.shoppers).toMatchObject([{ name: "Use", filled: 1 }]);
});

test("dates that were read in the wrong order are put right by a file that shows the order", () => {
  const rows = ["3/4/2026,a@example.com", "3/7/2026,", "3/20/2026,c@example.com"].map((cells) => `Dry,5,tent,${cells}`);
  const [early, later] = [rows.slice(0, 2), rows].map((some) =>
    ["body,rating,product_handle,review_date,reviewer_email", ...some].join("\n"),
  );
  for (const imports of [[{ early }, { later }, { early }], [{ later, early }]]) {
    const path = projectOf({ products });
    for (const tables of imports) importTables(path, tables);
    expect(query(path, "SELECT date FROM reviews ORDER BY 1").join()).toBe("2026-03-04,2026-03-07,2026-03-20");
  }
});

describe("names that match nothing", () => {
  const sized = `Handle,Title,Option1 Name,Option1 Value,Variant Price
tent,Tent,Size,T1,200
tent,,,T2,200
pack,Pack,,,80
stove,Stove,,,40`;
  const reviews = "Product,Stars,Comment\nOld - T2,5,Dry\n";
  const match = (path, name, product) => matchNames({ path, resolutions: [{ name, product }], reopened: [] });

  test("one match holds for a product's other variants, and can be changed or taken back", () => {
    const path = projectOf({ sized, reviews, orders: sold("Old - T1", "Old - T2", "Gift - Mug", "Gift - Hat") });
    const listed = () => listNames(path).names.map(({ name, count, product }) => [name, count, product]);
    match(path, "Old - T1", "tent");
    match(path, "Gift - Mug", "stove");
    expect([chosen(path, "order_lines"), chosen(path, "reviews")]).toEqual([["stove", "tent", "tent"], ["tent"]]);
    expect(listed()).toEqual([
      ["Old - T2", 2, "tent"],
      ["Gift - Hat", 1, undefined],
      ["Gift - Mug", 1, "stove"],
      ["Old - T1", 1, "tent"],
    ]);

    match(path, "Old - T2", "pack");
    match(path, "Gift - Mug", null);
    matchNames({ path, resolutions: [], reopened: ["Old - T1"] });
    importTables(path, { reviews });
    expect([chosen(path, "order_lines"), chosen(path, "reviews")]).toEqual([["pack"], ["pack"]]);
    expect(listNames(path).open).toBe(2);
  });

  test("they go with their buyer, and so does all that could be undone", () => {
    const line = (name) => [{ Name: "#1", Email: "pat@example.com", "Lineitem name": name }];
    const path = projectOf({ products, orders: line("Mug for PLANTED") });
    importTables(path, { orders: line("Tent"), reviews: "Email,Product,Stars,Comment\npat@example.com,Mug,5,PLANTED" });
    expect(readFileSync(path, "latin1")).toContain("PLANTED");
    remove(path, { shopperNamed: "pat@example.com" });
    expect(readFileSync(path, "latin1")).not.toContain("PLANTED");
    expect(() => undo(path)).toThrow(/no import to undo/);
  });
});

describe("reading again", () => {
  const sheet = "Ref,Item,Web\n01,Tent,a\n02,Pack,b\n";
  const idsFrom = (name) => ({ role: "products", columns: [{ name, field: "product_id" }] });

  test("the same file with another id column replaces its first reading, even after a repeat", () => {
    const path = projectOf({ shoppers: "shopper_id\nx\n" });
    for (const column of ["Ref", "Ref", "Web"]) importWith(path, { sheet }, idsFrom(column));
    expect(query(path, "SELECT id FROM products UNION ALL SELECT id FROM shoppers").flat()).toEqual(["a", "b", "x"]);
    expect(query(path, "SELECT * FROM former_listings")).toEqual([]);
  });

  test("one file of several cannot replace their import, unless it only keeps one more column", () => {
    const reviews = "Email,Product,Stars,Date,Skin\na@example.com,Tent,5,01/04/2026,Dry\n";
    const path = projectOf({ shoppers: "shopper_id\nx\n" });
    importWith(path, { products, reviews }, { dayFirst: true });
    expect(() => importWith(path, { reviews }, { dayFirst: false })).toThrow(/together with products/);
    importWith(path, { reviews }, { columns: [{ name: "Skin", field: "attribute" }], dayFirst: true });
    expect(summarise(path)).toMatchObject({ counts: { reviews: 1 }, columns: { shoppers: [{ name: "Skin" }] } });
  });

  test("a finder that has learned from an import outlives its undoing", async () => {
    const path = projectOf({ products, orders: sold("Pack") });
    importTables(path, { products: `${products}tarp,Tarp,R1,9\n`, orders: sold("Tarp", "Tarp") });
    await train({ path }, quietly);
    undo(path);
    const finder = openFinder({ path });
    expect([finder.stale, visit(finder, {}).products.toSorted()]).toEqual([true, ["pack", "stove", "tent"]]);
  });
});
