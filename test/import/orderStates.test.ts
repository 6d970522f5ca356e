import { describe, expect, test } from "vitest";
import { lineStateOf } from "../../src/core/ingest/status.ts";
import { importFiles } from "../../src/main/usecases/importFiles.ts";
import { asktree } from "../support/commandLine.ts";
import { bytesOf, scratchFolder, writeTables } from "../support/files.ts";
import { importTables, newPath, projectOf, query, quietly } from "../support/project.ts";

const products = "product_id,name,sku\nA,Tent,T1\nB,Salt & Pepper,P1\nC,Stove,S1\n";
const rows = (...lines) => `order_id,product_id,shopper_id,date,quantity,price,status\n${lines.join("\n")}\n`;
const bought = (path) =>
  query(
    path,
    `SELECT concat_ws(' ', orders.id, products.id, CAST(quantity AS INTEGER))
     FROM order_lines JOIN orders ON orders.row = "order" JOIN products ON products.row = product ORDER BY 1`,
  ).flat();
const sales = (path) => query(path, "SELECT state, total, refunded FROM sales ORDER BY date");
const importWith = (path, orders, request) =>
  importFiles({ path, files: [{ name: "orders.csv", bytes: bytesOf(orders) }], ...request }, quietly)[0];

describe("in one file or two, whichever comes first", () => {
  const [tent, pepper] = ["1,A,s1,2026-01-25,1,200,paid", "1,B,s1,2026-01-25,1,80,paid"];
  test.each([
    ["a payment comes late", ["1,A,s1,2026-01-25,1,200,Pending payment"], [tent], ["1 A 1"], [["paid", 200, 0]]],
    ["a payment fails", [tent.replace("paid", "pending")], [tent.replace("paid", "failed")], [], [["unpaid", 200, 0]]],
    ["a line comes back", [tent, pepper], ["1,A,s1,2026-02-05,-1,200,"], ["1 B 1"], [["paid", 280, 200]]],
    ["a line is refunded", [tent, pepper], [tent.replace("paid", "refunded")], ["1 B 1"], [["paid", 280, 200]]],
    ["a line is cancelled", [tent, pepper], [tent.replace("paid", "cancelled")], ["1 B 1"], [["paid", 80, 0]]],
    [
      "a guest returns two of three, on two days",
      ["1,A,,2026-01-25,3,200,", "1,A,,2026-02-01,-1,200,"],
      ["1,A,,2026-02-09,-1,150,"],
      ["1 A 1"],
      [["paid", 600, 350]],
    ],
  ])("%s", (_, first, second, lines, amounts) => {
    for (const files of [[first, second], [second, first, second], [[...first, ...second]]]) {
      const path = projectOf({ products });
      for (const some of files) importTables(path, { orders: rows(...some) });
      expect([bought(path), sales(path)]).toEqual([lines, amounts]);
    }
  });
});

test("orders that share a number stay apart in one file, and a refund of one leaves the other", () => {
  const orders = rows("1,A,s1,2026-01-05,1,9,paid", "1,A,s2,2026-01-05,2,9,paid", "2,A,s1,2026-01-05,1,9,refunded");
  const path = projectOf({ products, orders });
  importTables(path, { orders: rows("2,B,s2,2026-01-06,1,9,paid") });
  expect(bought(path)).toEqual(["1 (2) A 2", "1 A 1", "2 B 1"]);
  expect(importTables(path, { orders })[0].changed).toBe(false);
});

test.each([
  ["unpaid", ["Declined", "Unpaid", "Payment failed", "Abandoned", "wc-failed", "Zahlung ausstehend"]],
  ["cancelled", ["Cancelada", "Order cancelled", "Geannuleerd", "Annulée", "VOIDED"]],
  ["returned", ["Chargeback", "Refunded.", "Refunded in full", "Return", "Rückerstattet"]],
  ["paid", ["wc-completed", "partially_refunded", "Shipped", "Abgeschlossen"]],
  [undefined, ["Closed", "Refund requested", "Not refunded", "7"]],
])("these statuses mean %s", (state, words) => {
  expect(words.filter((word) => lineStateOf(word) !== state)).toEqual([]);
});

test("the command line stops at an unknown status or a conflict, and names the flag that settles it", () => {
  const path = projectOf({ products });
  const files = writeTables(scratchFolder(), {
    first: rows("1,A,s1,2026-01-05,1,9,Closed"),
    edited: rows("1,A,s1,2026-01-05,2,9,closed"),
  });
  expect(asktree("import", path, files.first)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--status "Closed=paid"'),
  });
  expect(asktree("import", path, files.first, "--status", "Closed=paid").status).toBe(0);
  expect(asktree("import", path, files.edited).stderr).toMatch(/order 1 has a quantity of 2, not 1.*--conflicts/);
  expect(bought(path)).toEqual(["1 A 1"]);
  expect(asktree("import", path, files.edited, "--conflicts", "replace").status).toBe(0);
  expect(bought(path)).toEqual(["1 A 2"]);
  expect(asktree("import", path, "--undo").stderr).toMatch(/edited\.csv is undone/);
  expect(bought(path)).toEqual(["1 A 1"]);
});

test.each([
  ["keep", ["1 A 1"], 200],
  ["replace", ["1 C 1"], 40],
])("an edited order is asked about once, and %s settles it", (conflicts, lines, total) => {
  const [first, edited] = ["A,200", "C,40"].map(
    (cells) => `order_id,date,product_id,order_total\n1,2026-01-05,${cells}`,
  );
  const path = projectOf({ products, first });
  expect(() => importWith(path, edited)).toThrow(/a total of 40, not 200/);
  importWith(path, edited, { conflicts });
  expect([first, edited].map((orders) => importWith(path, orders).changed)).toEqual([false, false]);
  expect([bought(path), sales(path)]).toEqual([lines, [["paid", total, 0]]]);
});

test.each(["0017", "17.0"])("order 17 is the same as %s", (number) => {
  const [first, second] = ["17", number].map((each) => rows(`${each},A,s1,2026-01-05,1,9,paid`));
  expect(bought(projectOf({ products, first, second }))).toEqual(["17 A 1"]);
});

test("a word for a price is reported, and a month without orders is no fault", () => {
  const path = projectOf({ products });
  expect(importWith(path, rows("1,A,s1,,1,200,", "1,B,s1,,1,free,")).notes).toEqual([
    expect.stringMatching(/price that is not a number.*row 3/),
  ]);
  expect(importWith(path, rows())).toMatchObject({ role: "orders", kept: 0, changed: false });
});

const WEBTOFFEE = "order_id,order_key,status,";
test.each([
  [
    "a row for each item",
    `${WEBTOFFEE}item_name,item_quantity\n7,k,completed,Tent,2\n7,k,completed,Salt &amp; Pepper,1`,
  ],
  [
    "columns for each item",
    `${WEBTOFFEE}${[1, 2, 3].map((item) => `Product Item ${item} Name,Product Item ${item} Quantity`).join()}
7,k,completed,Tent,2,Salt &amp; Pepper,1,,`,
  ],
  [
    "a string for each item",
    `${WEBTOFFEE}line_item_1,line_item_2\n7,k,completed,name:Old | name|sku:T1|quantity:2|meta:a:b,name:?|product_id:B|quantity:1`,
  ],
  [
    "a list of items",
    `Order #,Status,Product(s),Items sold\n7,completed,"2× Tent - Green, No, 1× Salt &amp; Pepper",3`,
  ],
  ["item costs", "Order Number,Item Name,Quantity (- Refund),Item Cost\n7,Tent,2,200\n7,Salt &amp; Pepper,1,80"],
])("a WooCommerce export with %s gives the whole order", (name, orders) => {
  const path = newPath();
  expect(importTables(path, { products, orders })[1].layout.guessed).toBe(false);
  expect([bought(path), sales(path)]).toEqual([["7 A 2", "7 B 1"], [["paid", name === "item costs" ? 480 : null, 0]]]);
});
