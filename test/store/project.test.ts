import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { MIGRATIONS } from "../../src/main/store/migrations.ts";
import { importTables, newPath, projectOf, query } from "../support/project.ts";
import { tentShop } from "../support/tentShop.ts";

test("a project is one file, marked with its application and its format", () => {
  const path = projectOf(tentShop(10));
  expect(query(path, "SELECT * FROM pragma_application_id, pragma_user_version")).toEqual([
    [0x41534b54, MIGRATIONS.length],
  ]);
  expect(readdirSync(dirname(path))).toEqual(["shop.asktree"]);
});

test.each([
  ["a text file", (path) => writeFileSync(path, "product_id,name\n".repeat(99)), /not an Asktree project/],
  [
    "another program's database",
    (path) => new Database(path).exec("CREATE TABLE notes (text)").close(),
    /not an Asktree project/,
  ],
  [
    "a newer project",
    (path) => {
      importTables(path, tentShop(10));
      new Database(path).exec("PRAGMA user_version = 99").close();
    },
    /newer Asktree/,
  ],
])("%s is refused and left as it was", (_, make, message) => {
  const path = newPath();
  make(path);
  const before = readFileSync(path);
  expect(() => importTables(path, tentShop(10))).toThrow(message);
  expect(readFileSync(path).equals(before)).toBe(true);
});
