import { expect, test } from "vitest";
import { range } from "../../src/core/lib/numbers.ts";
import { describeCases, lookUpCases } from "../../src/main/usecases/consultCases.ts";
import { deleteCases } from "../../src/main/usecases/editCases.ts";
import { summarise } from "../../src/main/usecases/summary.ts";
import { asktree } from "../support/commandLine.ts";
import { scratchFolder, writeTables } from "../support/files.ts";
import { importTables, newPath, projectOf, query, quietly } from "../support/project.ts";
import { ask, bikeShop, suggested } from "./shop.ts";

/** Made-up holidays: most kinds have two inns of their own. */
const holidays = range(60).map((at) => ({
  case_id: `J${at}`,
  kind: at < 6 ? "Touring" : ["Skiing", "Bathing", "Walking"][at % 3],
  month: ["May", "June", "July", "March"][Math.floor(at / 6) % 4],
  price: 500 + 10 * at,
  region: at % 2 ? "North" : "South",
  inn: `Inn${at === 9 ? "\u00a0" : " "}${at % 6}`,
  "customer name": `Made-up Person ${at}`,
}));
const aboutOf = (path) =>
  Object.fromEntries(describeCases({ path }, quietly).features.map(({ name, about }) => [name, about]));

test("a flat table alone gives a catalog and cases, and importing it again changes nothing", () => {
  const path = projectOf({ holidays });
  expect(summarise(path).counts).toMatchObject({ products: 6, sellable: 6, cases: 60 });
  expect(aboutOf(path)).toMatchObject({ region: "product", price: "product", kind: "wish", month: "wish" });
  expect(aboutOf(path)).not.toHaveProperty("customer name");
  expect(lookUpCases({ path, name: "J7" }, quietly).cases[0].said).toEqual([
    "Price: up to 570",
    "Kind: Bathing",
    "Month: June",
  ]);
  expect(
    suggested(ask(path, { general: [{ feature: "shopper:kind", values: ["bathing"] }] }))
      .slice(0, 2)
      .toSorted(),
  ).toEqual(["Inn 1", "Inn 4"]);
  expect(importTables(path, { holidays: holidays.toReversed() })[0].changed).toBe(false);
});

test("a later table adds its products, and a deleted row stays out with its wishes", () => {
  const path = projectOf({ holidays });
  deleteCases({
    path,
    revision: describeCases({ path }, quietly).revision,
    only: lookUpCases({ path, name: "J7" }, quietly).cases[0].ref,
  });
  importTables(path, { holidays: [...holidays.slice(0, 30), { ...holidays[0], case_id: "K", inn: "New Inn" }] });
  expect(summarise(path).counts).toMatchObject({ sellable: 7, shoppers: 60, cases: 60 });
});

test("the flag takes a table with no ids, with ratings, and with its columns mapped by hand", () => {
  const rows = holidays.map(({ kind, month, inn }, at) => ({ kind, month, inn, rating: 1 + (at % 5) }));
  const [path, files] = [newPath(), writeTables(scratchFolder(), { rows })];
  for (let times = 0; times < 2; times++)
    expect(
      asktree("import", path, "--cases", files.rows, "--map", "month=attribute", "--map", "kind=wish").status,
    ).toBe(0);
  expect(asktree("info", path, "--json").json()[0]).toMatchObject({ products: 6, reviews: 60, cases: 60 });
  expect(aboutOf(path)).toMatchObject({ kind: "wish", month: "shopper" });
});

test("a table never touches an imported catalog, and rows that share an id are one bag", () => {
  const path = projectOf({ products: bikeShop().products });
  const before = query(path, "SELECT * FROM products JOIN variants ON product = row");
  const [report] = importTables(path, {
    table: "case_id,product,price,use\n1,ridge <b>,5,race\n1,bell <b>,1,race\n2,Unheard of,1,town\n",
  });
  expect(report.unmatched.map(({ name }) => name)).toEqual(["Unheard of"]);
  expect(query(path, "SELECT * FROM products JOIN variants ON product = row")).toEqual(before);
  expect(ask(path, {}).cases.map(({ probe }) => probe.bag)).toEqual([["bell", "ridge"]]);
});
