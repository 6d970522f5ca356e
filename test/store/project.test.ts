import { readdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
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

test("an empty file, as a Save dialog may leave, becomes the project", () => {
  const path = newPath();
  writeFileSync(path, "");
  importTables(path, tentShop(10));
  expect(query(path, "SELECT count(*) FROM shoppers")).toEqual([[10]]);
});
