import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import Database from "better-sqlite3";
import { describe, expect, onTestFinished, test } from "vitest";
import { EMPTY_CASE } from "../../src/core/cases/case.ts";
import { describeCases, lookUpCases } from "../../src/main/usecases/consultCases.ts";
import { deleteCases, retainCase } from "../../src/main/usecases/editCases.ts";
import { describePerson } from "../../src/main/usecases/findPerson.ts";
import { openFinder } from "../../src/main/usecases/finder.ts";
import { summarise } from "../../src/main/usecases/summary.ts";
import { importTables, projectOf, query, quietly, trained } from "../support/project.ts";
import { drop, logOf, reportingShop, reportsOf, shopifyOrder, visitsIn } from "../support/visits.ts";
import { fixture } from "../store/files.ts";
import { bikeShop } from "./shop.ts";

const remove = (path, what) => deleteCases({ path, revision: describeCases({ path }, quietly).revision, ...what });
const find = (path, name) => lookUpCases({ path, name }, quietly).cases;
const everyByte = (path) =>
  readdirSync(dirname(path))
    .map((file) => readFileSync(join(dirname(path), file), "latin1"))
    .join();

function shopWithHer() {
  const shop = bikeShop();
  return {
    ...shop,
    shoppers: [{ shopper_id: "PLANTED-id", terrain: "PLANTED-terrain", email: "pat@example.com" }, ...shop.shoppers],
    orders: [...shop.orders, { order_id: "PLANTED-order", shopper_id: "PLANTED-id", product_id: "bell" }],
    reviews: [
      { shopper_id: "", email: "pat@example.com", product_id: "bell", rating: 5, text: "PLANTED words ".repeat(900) },
      { shopper_id: "s1", email: "", product_id: "lock", rating: 1, text: "Stiff" },
      { shopper_id: "", email: "", product_id: "lock", rating: 2, text: "Heavy" },
    ],
  };
}

test("an erased shopper is in no byte of the file or its log, and an old export does not bring them back", async () => {
  const tables = shopWithHer();
  const { path } = await trained({ ...tables, reviews: tables.reviews.slice(1) });
  // While it is open, the log is not folded into the file.
  const other = new Database(path);
  onTestFinished(() => void other.close());
  other.pragma("user_version");
  importTables(path, tables);
  const [[code]] = query(path, "SELECT code FROM shopper_emails");
  const found = find(path, "Pat@Example.com");
  expect(found.map(({ ref }) => ref.kind)).toEqual(["order", "review"]);
  retainCase(path, { ...EMPTY_CASE, ...found[0].probe, rewards: [1], steps: [], from: found[0].ref });
  expect(everyByte(path)).toContain("PLANTED");

  remove(path, { shopperNamed: "pat@example.com" });
  expect(everyByte(path)).not.toMatch(/planted/i);
  expect(everyByte(path)).not.toContain(code);
  expect(openFinder({ path }).stale).toBe(true);
  const { counts } = summarise(path);
  expect(counts).toMatchObject({ orders: 76, reviews: 2, cases: 78 });

  const report = importTables(path, tables);
  expect(report.filter(({ changed }) => changed)).toEqual([]);
  expect(report.filter(({ notes }) => notes.join().includes("1 row skipped for a case or a shopper"))).toHaveLength(3);
  expect(summarise(path).counts).toEqual(counts);
  expect(everyByte(path)).not.toMatch(/planted/i);
});

describe("a file that a spreadsheet has saved again", () => {
  const { products } = bikeShop();
  const order = (order_id, shopper_id) => ({ order_id, shopper_id, product_id: "bell", date: "2026-01-10" });
  const ids = (path, table) => query(path, `SELECT id FROM ${table} ORDER BY id`).flat();

  test.each([
    ["0017", "17"],
    ["17", "17.0"],
    ["C17", "c17"],
  ])("does not bring back the shopper or the order %s as %s", (id, respelled) => {
    const path = projectOf({ products, orders: [order("a", id), order(id, ""), order("b", "other")] });
    remove(path, { shopperNamed: id });
    remove(path, { only: find(path, id)[0].ref });
    importTables(path, { orders: [order("new", respelled), order(respelled, ""), order("b", "other")] });
    expect([ids(path, "shoppers"), ids(path, "orders")]).toEqual([["other"], ["b"]]);
  });

  test("does not bring back a shopper's answers", () => {
    const path = projectOf({ products, shoppers: "shopper_id,terrain\n0017,Road\n0018,Trail\n" });
    remove(path, { shopperNamed: "0017" });
    importTables(path, { shoppers: "shopper_id,terrain\n17,Road\n18,Trail\n" });
    expect(ids(path, "shoppers")).toEqual(["0018"]);
  });

  test("keeps another shopper whom the file or the project tells apart", () => {
    const path = projectOf({ products, orders: [order("a", "017"), order("b", "17")] });
    remove(path, { shopperNamed: "017" });
    importTables(path, { orders: [order("c", "17")] });
    importTables(path, { orders: [order("d", "017"), order("e", "0017"), order("b", "17")] });
    expect(ids(path, "orders")).toEqual(["b", "c", "e"]);
  });
});

test("a deleted case stays deleted, and its shopper's other cases stay", () => {
  const tables = shopWithHer();
  const path = projectOf(tables);
  remove(path, { only: find(path, "o2")[0].ref });
  for (const text of ["Stiff", "Heavy"]) remove(path, { only: find(path, "").find((past) => past.text === text).ref });
  importTables(path, tables);
  expect(summarise(path).counts).toMatchObject({ shoppers: 77, orders: 76, reviews: 1 });
  expect(find(path, "s1").map(({ number }) => number)).toEqual(["o1"]);
});

test("nothing is deleted for a stranger, or from a list that is out of date", () => {
  const path = projectOf(bikeShop());
  expect(() => remove(path, { shopperNamed: "nobody" })).toThrow("No shopper has");
  expect(() => deleteCases({ path, revision: 0, only: { kind: "order", id: "1" } })).toThrow("has changed");
  expect(summarise(path).counts.cases).toBe(76);
});

test("visits go with their shopper or their order, or alone, and the same log does not bring them back", async () => {
  const { path, bundle } = await reportingShop();
  const reports = [1, 2, 3, 4, 5].map((visitor) =>
    reportsOf(bundle, visitor, ["Winter", "Wintery"], { clicked: ["winter-solo"] }),
  );
  const files = [
    logOf(reports.flat()),
    [1, 2].map((number) => shopifyOrder(number, "winter solo tent", reports[number - 1][1])),
  ];
  await drop(path, ...files);
  const [, , third, fourth] = visitsIn(path);
  remove(path, { shopperOf: find(path, "#1")[0].ref });
  remove(path, { only: find(path, "#2")[0].ref });
  remove(path, { shopperOf: { kind: "visit", id: third.id } });
  remove(path, { only: { kind: "visit", id: fourth.id } });

  const report = await drop(path, ...files);
  expect(report.map(({ kept, changed }) => [kept, changed])).toEqual([
    [0, false],
    [1, false],
  ]);
  expect(visitsIn(path).map(({ visitor }) => visitor)).toEqual(["00000005"]);
  expect(query(path, "SELECT * FROM sales")).toEqual([]);
});

test("a number that is an order's and also another shopper's id names both people, and erases the one picked", () => {
  const orders = [
    { order_id: 1150, shopper_id: 1003, product_id: "bell", date: "2026-01-10" },
    { order_id: 1151, shopper_id: 1150, product_id: "lock", date: "2026-01-11" },
    { order_id: 1152, shopper_id: 1003, product_id: "lock", date: "2026-01-12" },
  ];
  const path = projectOf({ products: bikeShop().products, orders });
  const { people } = lookUpCases({ path, name: "1150" }, quietly);
  expect(people.map(({ name }) => name)).toEqual([
    "The buyer of order 1150 of 2026-01-10 (shopper 1003)",
    "The shopper with the id 1150",
  ]);
  expect(describePerson({ path, ...people[0].ref })).toMatchObject({ orders: ["1152", "1150"], reviews: 0 });
  remove(path, people[0].ref);
  expect(query(path, "SELECT id FROM shoppers UNION ALL SELECT id FROM orders")).toEqual([["1150"], ["1151"]]);
});

test("the cases kept from a guest's order or visit go with the guest, and so do those kept from them", async () => {
  const { path, bundle } = await reportingShop();
  await drop(path, logOf(reportsOf(bundle, 1, ["Winter", "Wintery"], { clicked: ["winter-solo"] })));
  importTables(path, { orders: ["g1", "g2"].map((order_id) => ({ order_id, product_id: "winter-solo" })) });
  const keep = (from) => retainCase(path, { ...EMPTY_CASE, bag: ["winter-solo"], rewards: [1], steps: [], from });
  const [order, visit] = [find(path, "g1")[0].ref, { kind: "visit", id: visitsIn(path)[0].id }];
  for (const from of [order, visit]) keep(keep(from));
  const others = [keep(find(path, "g2")[0].ref), keep(undefined)];
  for (const shopperOf of [order, visit]) remove(path, { shopperOf });
  expect(query(path, "SELECT row FROM kept_cases").flat()).toEqual(others.map(({ id }) => Number(id)));
});

test("erasing a shopper deletes the backup of an upgrade, which it names first, and no other file", () => {
  const path = fixture(2);
  const [[shopperNamed]] = query(path, "SELECT id FROM shoppers LIMIT 1");
  writeFileSync(`${path}.mine.bak`, "");
  expect(describePerson({ path, shopperNamed }).backups).toEqual([`${path}.format-2.bak`]);
  remove(path, { shopperNamed });
  expect(readdirSync(dirname(path)).filter((file) => file.endsWith(".bak"))).toEqual([expect.stringMatching(/mine/)]);
});

test("the buyer of an order that was cancelled, or matches no product, is found by its number and wiped", () => {
  const orders = [
    { order_id: "A1", shopper_id: "s1", product_id: "bell", status: "paid" },
    { order_id: "PLANTED-1", shopper_id: "PLANTED-id", product_id: "bell", status: "cancelled" },
    { order_id: "PLANTED-2", shopper_id: "PLANTED-id", product_id: "PLANTED-product", status: "paid" },
  ];
  const path = projectOf({ products: bikeShop().products, orders });
  const [{ ref }] = lookUpCases({ path, name: "PLANTED-1" }, quietly).people;
  expect(describePerson({ path, ...ref }).orders.toSorted()).toEqual(["PLANTED-1", "PLANTED-2"]);
  remove(path, ref);
  importTables(path, { orders });
  expect(everyByte(path)).not.toMatch(/planted/i);
});
