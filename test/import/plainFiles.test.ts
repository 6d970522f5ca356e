import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { summarise } from "../../src/main/usecases/summary.ts";
import { importTables, newPath, projectOf, query } from "../support/project.ts";

const products = "product_id,name\n01,Ridge\nB,Dome\n";

test("files are told apart by their columns, in any order", () => {
  const report = importTables(newPath(), {
    a: "order_id,product_id\n1,B\n1,01\n",
    b: "shopper_id,product_id,rating\nx,B,0\n",
    c: "shopper_id\nx\n",
    d: products,
  });
  expect(report.map(({ file, role, rows }) => [file, role, rows])).toEqual([
    ["d.csv", "products", 2],
    ["c.csv", "shoppers", 1],
    ["b.csv", "reviews", 1],
    ["a.csv", "orders", 2],
  ]);
});

test("drafts, hidden and sold-out products are kept but not sellable", () => {
  const path = projectOf({
    products:
      "product_id,name,status,published,stock\n1,a,Active,,\n2,b,draft,,5\n3,c,,no,5\n4,d,,,0\n5,e,,,Sold out\n6,f,,TRUE,2\n",
  });
  expect(summarise(path).counts).toMatchObject({ products: 6, sellable: 2 });
});

test("costs and personal details are not stored, and the report says so", () => {
  const path = newPath();
  const report = importTables(path, {
    products: "product_id,name,Cost per item\n1,Ridge,7777.77\n",
    shoppers:
      "shopper_id,First Name,contact,Phone,How do you use your phone?\n1,PLANTED,planted@example.com,PLANTED,maps\n",
  });
  expect(report.flatMap(({ leftOut }) => leftOut).join()).toMatch(/Cost per item.*First Name, contact, Phone\./);
  expect(readFileSync(path, "latin1")).not.toMatch(/planted|7777/i);
  expect(summarise(path).columns.shoppers.map(({ name }) => name)).toEqual(["How do you use your phone?"]);
});

test("ids match without case or leading zeros where only one fits, and other rows are reported by number", () => {
  const path = newPath();
  const report = importTables(path, { products, reviews: "shopper_id,product_id\nx,1\n\ny,b\nz,lost\n" });
  expect(query(path, "SELECT id FROM reviews JOIN products ON product = products.row")).toEqual([["01"], ["B"]]);
  expect(report[1].notes[0]).toMatch(/1 row kept but not yet counted.*"lost".*row 5/);
});

describe("importing again", () => {
  const first = {
    products,
    shoppers: "shopper_id,age\nx,30\ny,40\n",
    reviews: "shopper_id,product_id,rating\nx,B,4\n",
    orders: "order_id,product_id,quantity\n1,B,1\n1,B,2\n",
  };

  test("the same files change nothing", () => {
    const path = projectOf(first);
    const before = summarise(path);
    importTables(path, first);
    expect(summarise(path)).toEqual(before);
    expect(query(path, "SELECT quantity FROM order_lines")).toEqual([[3]]);
  });

  test("new rows are added, and a product that has left the catalog keeps its history", () => {
    const path = projectOf(first);
    importTables(path, {
      products: "product_id,name\n01,Ridge\n",
      shoppers: "shopper_id,age\ny,45\nz,50\n",
      orders: "order_id,product_id\n2,01\n",
    });
    const { counts, columns } = summarise(path);
    expect(counts).toMatchObject({ products: 2, sellable: 1, shoppers: 3, reviews: 1, orders: 2 });
    expect(columns.shoppers).toMatchObject([{ filled: 1, values: "30 to 50" }]);
  });
});

test.each([
  [
    { reviews: "shopper_id,product_id,rating\nx,B,great\n" },
    /reviews.csv, row 2: "great" in the column rating is not a rating/,
  ],
  [{ reviews: "shopper_id,product_id\nx,nothing\n" }, /No product_id in reviews.csv is in the catalog/],
  [{ orders: "order_id,product_id\n1,B\n,B\n" }, /row 3: order_id is empty/],
  [{ shoppers: "shopper_id,age\nx,1\nx,2\n" }, /row 3: shopper_id "x" is also on row 2/],
  [{ shoppers: 'shopper_id,age\nx,"1\ny,2\n' }, /row 2: a quotation mark/],
  [{ shoppers: "shopper_id,city\nx,Paris, Texas\n" }, /row 2: there are more cells than column names/],
  [{ shoppers: "shopper_id,Age,age\nx,1,2\n" }, /two columns named age/],
  [{ shoppers: "shopper_id\n" }, /no rows/],
  [{ shoppers: `${"A note\n".repeat(50)}shopper_id,email\nx,\n` }, /header on row 51/],
  [{ shoppers: "" }, /is empty/],
  [{ products: "product_id,name,price\n1,a,5\n2,b,6\n3,c,5 to 9\n" }, /row 4: "5 to 9" in the column price/],
  [{ products: "product_id,name,price\n1,a,$5\n2,b,£6\n" }, /more than one currency/],
  [{ products: "product_id,name,status\n1,a,active\n2,b,soon\n" }, /row 3: "soon"/],
])("%j is refused, and nothing changes", (faulty, message) => {
  const tables = { products: `${products}C,Tunnel\n`, ...faulty };
  const path = projectOf({ products });
  const before = readFileSync(path);
  expect(() => importTables(path, tables)).toThrow(message);
  expect(readFileSync(path).equals(before)).toBe(true);

  const fresh = newPath();
  expect(() => importTables(fresh, tables)).toThrow(message);
  expect(existsSync(fresh)).toBe(false);
});

test("cancelling at the last moment leaves the project as it was", () => {
  const path = projectOf({ products });
  const cancelAtEnd = (_, done) => {
    if (done === 1) throw new Error("cancelled");
  };
  expect(() => importTables(path, { shoppers: "shopper_id\nx\n" }, cancelAtEnd)).toThrow("cancelled");
  expect(summarise(path).counts.shoppers).toBe(0);
});
