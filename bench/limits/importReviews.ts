// Times `asktree import` on a million made-up Judge.me reviews, against Papa Parse plus a bare SQLite insert.
// Usage: npm run build && node bench/limits/importReviews.ts
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import Papa from "papaparse";
import { range } from "../../src/core/lib/numbers.ts";
import { pick, seededRandom } from "../../src/core/lib/random.ts";
import { scratchFolder } from "../support/files.ts";
import { asktree, measureScript } from "../support/processes.ts";

const ROWS = 1_000_000;
const PRODUCTS = 2000;
const WORDS = "warm light tent rain winter kids trail good fits well packs small used it for the on a and very".split(
  " ",
);

const [step, folder = scratchFolder()] = process.argv.slice(2);
const [products, reviews] = [join(folder, "products.csv"), join(folder, "reviews.csv")];

function writeFiles(): void {
  const random = seededRandom(1);
  const below = (limit: number) => Math.floor(random() * limit);
  const words = (count: number) =>
    range(count)
      .map(() => pick(random, WORDS))
      .join(" ");
  const lines = range(ROWS).map(() => {
    const customer = below(ROWS);
    const date = new Date(Date.UTC(2022, 0, 1) + 1000 * below(1e8)).toISOString().slice(0, 19).replace("T", " ");
    return `${words(2)},"${words(7)}, ${words(9)}",${1 + below(5)},${date} UTC,Customer ${customer},c${customer}@example.com,product-${below(PRODUCTS)},ok\n`;
  });
  writeFileSync(
    reviews,
    `title,body,rating,review_date,reviewer_name,reviewer_email,product_handle,curated\n${lines.join("")}`,
  );
  writeFileSync(
    products,
    `product_id,name\n${range(PRODUCTS)
      .map((index) => `product-${index},Product ${index}\n`)
      .join("")}`,
  );
}

function parseAndInsert(): void {
  const { data } = Papa.parse<string[]>(readFileSync(reviews, "utf8"), { skipEmptyLines: true });
  const database = new Database(join(folder, "bare.sqlite"));
  database.exec("CREATE TABLE reviews (a, b, c, d, e, f, g, h)");
  const insert = database.prepare("INSERT INTO reviews VALUES (?, ?, ?, ?, ?, ?, ?, ?)");
  database.transaction(() => {
    for (const row of data) insert.run(row);
  })();
  database.close();
}

function compare(): void {
  measureScript(import.meta.filename, "write", folder);
  console.log(`${ROWS.toLocaleString("en")} reviews, ${Math.round(statSync(reviews).size / 1e6)} MB`);
  const importing = ["import", join(folder, "shop.asktree"), products, reviews];
  const bare = measureScript(import.meta.filename, "bare", folder);
  const runs = {
    "Papa Parse and a bare insert": bare,
    "First import": asktree(...importing),
    "The same file again": asktree(...importing),
  };
  for (const [label, { wall, megabytes }] of Object.entries(runs))
    console.log(
      `${label}: ${(wall / 1000).toFixed(1)} s (${(wall / bare.wall).toFixed(2)}x), ${Math.round(megabytes)} MB at peak`,
    );
}

if (step === "write") writeFiles();
else if (step === "bare") parseAndInsert();
else compare();
