// Times `asktree import` on a million made-up Judge.me reviews, against Papa Parse plus a bare SQLite insert.
// Usage: npm run build && node bench/importReviews.ts [rows]
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Database from "better-sqlite3";
import Papa from "papaparse";
import { range } from "../src/core/numbers.ts";
import { pick, seededRandom } from "../src/core/random.ts";

const ROWS = Number(process.argv[2] ?? 1_000_000);
const PRODUCTS = 2000;
const WORDS = "warm light tent rain winter kids trail good fits well packs small used it for the on a and very".split(
  " ",
);
const BIN = join(import.meta.dirname, "../bin/asktree.js");
const PRINT_PEAK = "data:text/javascript,process.on('exit',()=>console.log(process.resourceUsage().maxRSS))";

const folder = mkdtempSync(join(tmpdir(), "asktree-bench-"));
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

function importFiles(): string {
  const words = ["--import", PRINT_PEAK, BIN, "import", join(folder, "shop.asktree"), products, reviews];
  const { status, stdout, stderr } = spawnSync(process.execPath, words, { encoding: "utf8" });
  if (status !== 0) throw new Error(stderr);
  return `${Math.round(Number(stdout) / 1024)} MB at peak`;
}

function timed<T>(work: () => T): [seconds: number, result: T] {
  const start = performance.now();
  const result = work();
  return [(performance.now() - start) / 1000, result];
}

try {
  writeFiles();
  console.log(`${ROWS.toLocaleString("en")} reviews, ${Math.round(statSync(reviews).size / 1e6)} MB`);
  const [bare] = timed(parseAndInsert);
  console.log(`Papa Parse and a bare insert: ${bare.toFixed(1)} s`);
  for (const label of ["First import", "The same file again"]) {
    const [seconds, memory] = timed(importFiles);
    console.log(`${label}: ${seconds.toFixed(1)} s (${(seconds / bare).toFixed(2)}x), ${memory}`);
  }
} finally {
  rmSync(folder, { recursive: true });
}
