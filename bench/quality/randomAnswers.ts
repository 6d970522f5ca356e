// Usage: node bench/quality/randomAnswers.ts FOLDER [SHOPS], where FOLDER holds products.csv, shoppers.csv, and
// reviews.csv or orders.csv.
// Prints the questions learned from the shoppers' true answers. Then it deals those answers out at random, once for
// each of SHOPS seeds, and counts the shops in which a question is still learned.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { DEFAULT_SETTINGS } from "../../src/core/finder/settings.ts";
import { learnFinder } from "../../src/core/flowchart/learnFinder.ts";
import { shuffled } from "../../src/core/lib/hash.ts";
import { range } from "../../src/core/lib/numbers.ts";
import { quietly } from "../../src/core/lib/progress.ts";
import { takeRows } from "../../src/core/shop/column.ts";
import { sourceFile } from "../../src/main/sources/files/sourceFile.ts";
import { readShop } from "../../src/main/store/shop.ts";
import { withImported } from "../support/imported.ts";

/** Past the salts that training itself shuffles by. */
const FIRST_SEED = 1000;

const [folder, shops = "100"] = process.argv.slice(2);
const pathOf = (role: string) => join(folder, `${role}.csv`);
const files = (["products", "shoppers", "reviews", "orders"] as const)
  .filter((role) => existsSync(pathOf(role)))
  .map((role) => sourceFile(pathOf(role), role));
const shop = withImported(files, (project) => readShop(project));
const shoppers = range(shop.shopperIds.length);

/** The questions learned when each shopper has the answers of the one in `rows`. */
async function learnedFrom(rows: number[]): Promise<string[]> {
  const shopperAttributes = shop.shopperAttributes.map((attribute) => takeRows(attribute, Int32Array.from(rows)));
  const { questions } = await learnFinder({ ...shop, shopperAttributes }, DEFAULT_SETTINGS, quietly);
  return questions.filter(({ source }) => source === "shoppers").map(({ text }) => text);
}

console.log("From the true answers:", await learnedFrom(shoppers));
let asking = 0;
for (const seed of range(Number(shops)))
  if ((await learnedFrom(shuffled(shoppers, shop.shopperIds, FIRST_SEED + seed))).length > 0) asking++;
console.log(`From random answers: a question in ${asking} of ${shops} shops`);
