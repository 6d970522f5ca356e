// Times `asktree import` on a million made-up Judge.me reviews, against Papa Parse plus a bare SQLite insert.
// Usage: npm run build && node bench/importReviews.ts
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Database from "better-sqlite3";
import Papa from "papaparse";
import { range } from "../src/core/numbers.ts";
import { pick, seededRandom } from "../src/core/random.ts";

const ROWS = 1_000_000;
const PRODUCTS = 2000;
const WORDS = "warm light tent rain winter kids trail good fits well packs small used it for the on a and very".split(
  " ",
);
const BIN = join(import.meta.dirname, "../bin/asktree.js");
const PRINT_PEAK = "data:text/javascript,process.on('exit',()=>console.log(process.resourceUsage().maxRSS))";

const [step, folder = mkdtempSync(join(tmpdir(), "asktree-bench-"))] = process.argv.slice(2);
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

/** Each step has a process of its own, so that its peak memory is its own. */
function measure(...words: string[]): { seconds: number; megabytes: number } {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, ["--import", PRINT_PEAK, ...words], {
    encoding: "utf8",
  });
  if (status !== 0) throw new Error(stderr);
  return { seconds: (performance.now() - start) / 1000, megabytes: Math.round((Number(stdout) * 1024) / 1e6) };
}

function compare(): void {
  measure(import.meta.filename, "write", folder);
  console.log(`${ROWS.toLocaleString("en")} reviews, ${Math.round(statSync(reviews).size / 1e6)} MB`);
  const importing = [BIN, "import", join(folder, "shop.asktree"), products, reviews];
  const bare = measure(import.meta.filename, "bare", folder);
  const runs = {
    "Papa Parse and a bare insert": bare,
    "First import": measure(...importing),
    "The same file again": measure(...importing),
  };
  for (const [label, { seconds, megabytes }] of Object.entries(runs))
    console.log(`${label}: ${seconds.toFixed(1)} s (${(seconds / bare.seconds).toFixed(2)}x), ${megabytes} MB at peak`);
}

if (step === "write") writeFiles();
else if (step === "bare") parseAndInsert();
else {
  process.on("exit", () => rmSync(folder, { recursive: true }));
  compare();
}
