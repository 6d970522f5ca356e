import * as fc from "fast-check";
import { expect, test } from "vitest";
import { cellOf } from "../../src/core/shop/column.ts";
import { readProject } from "../../src/main/store/project.ts";
import { readShop } from "../../src/main/store/shop.ts";
import { importTables, projectOf } from "../support/project.ts";

/** Made-up products, each given by what sets it apart. */
const catalog = (products) => {
  const blank = Object.fromEntries(products.flatMap(Object.keys).map((header) => [header, ""]));
  return products.map((product, index) => ({
    ...blank,
    product_id: `p${String(index).padStart(2, "0")}`,
    name: "Thing",
    ...pickGiven(product),
  }));
};
const pickGiven = (product) => Object.fromEntries(Object.entries(product).filter(([, cell]) => cell));

function derivedIn(path) {
  const { products, productAttributes } = readProject(path, readShop);
  return Object.fromEntries(
    productAttributes
      .filter(({ derived }) => derived)
      .map((attribute) => [
        attribute.name,
        { type: attribute.type, derived: attribute.derived, cells: products.map((_, row) => cellOf(attribute, row)) },
      ]),
  );
}

const derive = (products) => derivedIn(projectOf({ products: catalog(products) }));
const specs = (label, values) =>
  values.map((value) => ({ description: `A fine thing.\n${label}: ${value}\nEnjoy it.` }));

test.each([
  ["scores", ["7/10", "4", "7.5/10", "3 out of 10", "9/10"], "number", ["7", "4", "7.5", "3", "9"]],
  [
    "units",
    ["100 mm", "102mm", "98", "1,5 mm", "1,200mm"],
    "number",
    ["100 mm", "102 mm", "98 mm", "1.5 mm", "1200 mm"],
  ],
  ["a stray unit", ["1g", "2g", "3g", "4g", "5g", "2 kg"], "number", ["1 g", "2 g", "3 g", "4 g", "5 g", ""]],
  [
    "words",
    ["Twin™", "twin.", "NEW Twin", "Swallow [5 mm]", "Swallow"],
    "category",
    ["Twin", "Twin", "Twin", "Swallow", "Swallow"],
  ],
  [
    "lists",
    ["Park, Powder", "Park", "Powder; Piste", "Piste", "Park"],
    "list",
    ["Park|Powder", "Park", "Powder|Piste", "Piste", "Park"],
  ],
  ["yes and no", ["Yes", "No", "Yes", "No", "Yes"], "yes-no", ["Yes", "No", "Yes", "No", "Yes"]],
])("spec lines with %s become a typed attribute", (_, values, type, cells) => {
  expect(derive(specs("FLEX RATING", values))).toEqual({ "Flex rating": { type, derived: "spec", cells } });
});

test.each([
  ["boilerplate", "Warranty", Array(6).fill("Two years")],
  ["sentences", "Lining", ["a", "a", "a", "b", "b", "b"].map((kind) => `A lining of kind ${kind} that keeps you warm`)],
  ["values that no two share", "Artist", ["Ab", "Cd", "Ef", "Gh", "Ij", "Kl"]],
  ["ranges", "Rider", ["3-10", "3-10", "3-10", "4-12", "4-12", "4-12"]],
  ["mixed units", "Weight", ["1 kg", "2 kg", "3 kg", "400 g", "500 g", "600 g"]],
  ["costs", "Unit cost", [1, 2, 3, 4, 5, 6]],
  ["margins", "Margin", ["10%", "20%", "30%", "40%", "50%"]],
  ["money under any name", "We paid", ["$1", "$2", "$3", "$4", "$5"]],
  ["money with a code before it", "We paid", ["USD 1", "USD 2", "USD 3", "USD 4", "USD 5"]],
  ["money with a code after it", "We paid", ["1 CHF", "2 CHF", "3 CHF", "4 CHF", "5 CHF"]],
  ["a rare label", "Depth", [1, 2]],
])("spec lines with %s become nothing", (_, label, values) => {
  expect(derive(specs(label, values))).toEqual({});
});

test("a label with two meanings gives two attributes, and tags count as spec lines", () => {
  const numbers = specs("Flex", [60, 70, 80, 90, 100]);
  const words = ["Twin", "Twin", "Twin", "Soft", "Soft"].map((word) => ({ tags: `sale|flex:${word}` }));
  expect(derive([...numbers, ...words])).toMatchObject({ Flex: { type: "number" }, "Flex type": { type: "category" } });
});

test("who a product is for is read from its title, handle, type, tags or a firm claim", () => {
  const cases = [
    [{ name: "Women’s Parka" }, "Women"],
    [{ product_id: "p01-parka-men-s" }, "Men"],
    [{ type: "Kids Bikes" }, "Kids"],
    [{ tags: "sale|ladies" }, "Women"],
    [{ description: "A women's-specific fit." }, "Women"],
    [{ description: "A women's parka, also sold for men." }, "Women"],
    [{ description: "Also comes in a women's fit." }, ""],
    [{ gender: "female", tags: "mens|womens" }, "Women"],
    [{ tags: "mens|womens" }, ""],
    [{ name: "Unisex Cap", tags: "mens" }, ""],
    [{ name: "Baby Blue Male Ramen", gender: "" }, ""],
    [{ name: "Unisex Youth Cap" }, "Kids"],
  ];
  expect(derive(cases.map(([product]) => product))["Made for"]).toEqual({
    type: "category",
    derived: "audience",
    cells: cases.map(([, audience]) => audience),
  });
});

test("nothing is derived that a column says already", () => {
  const products = ["Men", "Women", "Men", "Women", "Men", "Women"].map((gender, index) => ({
    name: `${gender}'s coat`,
    gender,
    depth: index,
    description: `Depth: ${index + 1}`,
  }));
  expect(derive(products)).toEqual({});
});

test("title words recur across brands, and are not the type or the brand", () => {
  const names = [
    "Leather Mitt",
    "Leather Mitts",
    "The Leather Mitt 2",
    "Leather Mitt",
    ...Array(4).fill("Zephyr Glove"),
  ];
  const products = names.map((name, index) => ({
    name,
    type: "Gloves",
    vendor: index < 4 ? `Brand ${index}` : "Acme",
  }));
  expect(derive(products)["Title words"].cells).toEqual([...Array(4).fill("Leather|Mitt"), "", "", "", ""]);
});

test("a refresh derives afresh", () => {
  const path = projectOf({ products: catalog(specs("Depth", [1, 2, 3, 4, 5])) });
  importTables(path, { products: catalog(specs("Width", [6, 5, 4, 3, 2])) });
  expect(derivedIn(path)).toEqual({ Width: { type: "number", derived: "spec", cells: ["6", "5", "4", "3", "2"] } });
});

test("the order of rows makes no difference", async () => {
  const line = fc.tuple(
    fc.constantFrom("Fit", "FIT"),
    fc.constantFrom("Slim", "slim", "Wide, Slim", "7/10", "3 mm", "4"),
  );
  const product = fc.record({
    name: fc.subarray(["Mens", "Kids", "Wool", "Hat", "Hats", "Pro"]).map((words) => words.join(" ")),
    description: line.map((parts) => parts.join(": ")),
  });
  await fc.assert(
    fc.property(fc.array(product, { minLength: 12, maxLength: 30 }), (products) => {
      const rows = catalog(products);
      expect(derivedIn(projectOf({ products: rows.toReversed() }))).toEqual(derivedIn(projectOf({ products: rows })));
    }),
    { numRuns: 15 },
  );
});
