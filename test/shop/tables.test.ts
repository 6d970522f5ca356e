import * as fc from "fast-check";
import { expect, test } from "vitest";
import { columnOf } from "../../src/core/shop/column.ts";
import { sorted } from "../../src/core/shop/findRows.ts";
import { dataOverview } from "../../src/main/usecases/dataOverview.ts";
import { findProductIds, tablePage } from "../../src/main/usecases/dataTables.ts";
import { editAttribute } from "../../src/main/usecases/editAttributes.ts";
import { projectOf } from "../support/project.ts";

const products = [
  { product_id: "a", name: "Tent 10", price: "100", uses: "Hiking|Snow" },
  { product_id: "b", name: "Tent 9", price: "", uses: "Hiking" },
  { product_id: "c", name: "Étui", price: "25", uses: "" },
];
const tables = {
  products,
  shoppers: [
    { shopper_id: "10", age: 31 },
    { shopper_id: "9", age: 8 },
    { shopper_id: "11", age: "" },
  ],
  reviews: [
    { shopper_id: "9", product_id: "c", rating: 4.5, text: "100% dry" },
    { shopper_id: "10", product_id: "a", rating: 2, text: "Leaks" },
  ],
  orders: [
    { order_id: "o1", product_id: "a" },
    { order_id: "o2", product_id: "a" },
    { order_id: "o2", product_id: "c" },
  ],
};

test.each([
  [{ table: "products" }, ["Tent 9", "Tent 10", "Étui"]],
  [{ table: "products", sort: "Price" }, ["Étui", "Tent 10", "Tent 9"]],
  [{ table: "products", sort: "Price", descending: true }, ["Tent 10", "Étui", "Tent 9"]],
  [{ table: "products", search: "SNOW tent" }, ["Tent 10"]],
  [{ table: "products", where: "uses", value: "hiking" }, ["Tent 9", "Tent 10"]],
  [{ table: "products", where: "uses" }, ["Étui"]],
  [{ table: "shoppers", sort: "attribute:age" }, ["9", "10", "11"]],
  [{ table: "shoppers", sort: "Shopper", descending: true }, ["11", "10", "9"]],
  [{ table: "shoppers", where: "age" }, ["11"]],
  [{ table: "reviews", sort: "Rating" }, ["Tent 10", "Étui"]],
  [{ table: "reviews", search: "%" }, ["Étui"]],
  [{ table: "orders", search: "étui" }, ["o2"]],
  [{ table: "orders", sort: "Items", descending: true }, ["o2", "o1"]],
])("%j", (query, firstCells) => {
  const { rows } = tablePage({ path: projectOf(tables), ...query, from: 0, count: 10 }, () => {});
  expect(rows.map(({ cells }) => cells[0])).toEqual(firstCells);
});

test("pages follow on, and show an edit made between them", () => {
  const path = projectOf({ products });
  const read = (from) => tablePage({ path, table: "products", from, count: 2 }, () => {});
  expect(read(0)).toMatchObject({ total: 3, rows: [{}, { product: { id: "a" } }] });
  editAttribute(path, { owner: "products", column: "uses", change: { kind: "fill", ids: ["c"], value: "Travel" } });
  expect(read(2).rows.map(({ cells }) => cells)).toEqual([["Étui", "25", "1", "Available", "Travel", "c"]]);
  expect(findProductIds({ path, search: "travel" })).toEqual(["c"]);
});

test("sorting agrees with a plain sort, with gaps last", async () => {
  await fc.assert(
    fc.property(fc.array(fc.option(fc.integer({ min: -9, max: 20 }))), fc.boolean(), (amounts, descending) => {
      const column = {
        ...columnOf(
          "n",
          amounts.map((amount) => String(amount ?? "")),
        ),
        type: "number",
      };
      const place = (row) => (amounts[row] === null ? 99 : descending ? -amounts[row] : amounts[row]);
      const rows = Int32Array.from(amounts.keys());
      expect([...sorted(rows, column, descending)]).toEqual([...rows].toSorted((a, b) => place(a) - place(b)));
    }),
  );
});

test("advice names what is missing, and stops when it is there", () => {
  const adviceOn = (given) =>
    dataOverview(projectOf(given))
      .advice.map(({ text }) => text)
      .join("\n");
  expect(adviceOn({ products })).toMatch(/Add your orders or reviews[^]*no price for 1 available product,/);
  expect(adviceOn({ products, orders: tables.orders })).toMatch(/Add reviews with their text/);
  const named = products.map((product) => ({ ...product, product_id: `tent-${product.product_id}` }));
  const orders = ["tent-a", "tent-c"].map((product_id) => ({ order_id: "o1", product_id }));
  expect(adviceOn({ products: named, orders })).toMatch(/ordered or reviewed 1 of/);
  expect(adviceOn(tables)).not.toMatch(/Add /);
});
