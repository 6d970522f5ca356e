import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { importTables, newPath, projectOf, query } from "../support/project.ts";
import { typicalShop } from "../support/typicalShop.ts";

const { files, truth } = typicalShop({ orders: 1500, reviews: 300 });

const bought = (path) =>
  query(
    path,
    `SELECT orders.id || ' ' || products.id FROM order_lines JOIN orders ON orders.row = "order" JOIN products ON products.row = product`,
  ).flat();

test("every paid line finds its product, though titles repeat and most have no SKU", () => {
  const path = newPath();
  const report = importTables(path, files);
  expect(report.map(({ layout, kept }) => [layout.format, kept])).toEqual([
    ["Shopify products", truth.products],
    ["Judge.me reviews", truth.reviews],
    ["Shopify orders", truth.orders],
  ]);
  expect(bought(path).toSorted()).toEqual(truth.bought.toSorted());
});

test("a customer's orders and reviews join up, and nothing personal or private is stored", () => {
  const path = projectOf(files);
  const named = files.reviews.filter((review) => review.reviewer_email && review.curated === "ok");
  expect(query(path, "SELECT count(*) FROM reviews WHERE shopper IN (SELECT shopper FROM orders)")).toEqual([
    [named.length],
  ]);
  const stored = readFileSync(path, "latin1");
  expect(stored).not.toMatch(/example\.com|Made-up (Customer|Street)|555 0100|192\.0\.2/);
  expect(stored).not.toContain(files.products[0]["Cost per item"]);
});

test("the same files again leave the project's bytes as they were", () => {
  const path = projectOf(files);
  const before = readFileSync(path);
  expect(importTables(path, files).map(({ changed }) => changed)).toEqual([false, false, false]);
  expect(readFileSync(path).equals(before)).toBe(true);
});

test("the order of rows changes neither purchases nor shoppers' ids", () => {
  const reversed = Object.fromEntries(Object.entries(files).map(([name, rows]) => [name, rows.toReversed()]));
  const [first, second] = [files, reversed].map(projectOf);
  for (const sql of ["SELECT id FROM shoppers ORDER BY 1", "SELECT id, name, status FROM products ORDER BY 1"])
    expect(query(second, sql)).toEqual(query(first, sql));
  expect(bought(second).toSorted()).toEqual(bought(first).toSorted());
});
