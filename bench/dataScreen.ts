// Times what the Data screen asks of the server, on a large made-up shop: npx node bench/dataScreen.ts
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { range } from "../src/core/numbers.ts";
import { saveAttributes } from "../src/main/store/attributes.ts";
import { changeProject } from "../src/main/store/project.ts";
import { dataOverview } from "../src/main/usecases/dataOverview.ts";
import { type TableQuery, tableReader } from "../src/main/usecases/dataTables.ts";
import { editAttribute } from "../src/main/usecases/editAttributes.ts";
import { importFiles } from "../src/main/usecases/importFiles.ts";

const PRODUCTS = 50_000;
const SHOPPERS = 1_000_000;
const WORDS = ["Men's", "Women's", "Kids", "Wool", "Trail", "Light", "Leather"];

function file(name: string, header: string, rows: number, line: (row: number) => string) {
  return { name, bytes: Buffer.from([header, ...range(rows).map(line)].join("\n")) };
}

function time(what: string, work: () => unknown): void {
  const start = performance.now();
  work();
  console.log(`${(performance.now() - start).toFixed(0).padStart(7)} ms  ${what}`);
}

const folder = mkdtempSync(join(tmpdir(), "asktree-"));
const path = join(folder, "large.asktree");
const files = [
  file(
    "products.csv",
    "product_id,name,price,type,description",
    PRODUCTS,
    (row) =>
      `p${row},${WORDS[row % 7]} Boot ${row},${10 + (row % 300)},Type ${row % 40},"${"A made-up boot. ".repeat(30)}\nFlex: ${row % 10}/10"`,
  ),
  file(
    "shoppers.csv",
    "shopper_id,age,region,likes",
    SHOPPERS,
    (row) => `s${(row * 7919) % SHOPPERS},${18 + (row % 60)},Region ${row % 23},${WORDS[row % 7]}|${WORDS[row % 5]}`,
  ),
  file(
    "reviews.csv",
    "shopper_id,product_id,rating,text",
    SHOPPERS,
    (row) => `s${row},p${(row * 31) % PRODUCTS},${1 + (row % 5)},Made-up review ${row}`,
  ),
];

try {
  importFiles({ path, files }, () => {});
  const read = tableReader();
  const page = (query: TableQuery, from = 0) => read(path, query, from, 100);
  const ids = range(PRODUCTS).map((row) => `p${row}`);
  time("derive attributes", () =>
    changeProject(path, (project) => saveAttributes(project, "products", [], new Int32Array())),
  );
  time("attributes and advice", () => dataOverview(path));
  time("products: open", () => page({ table: "products" }));
  time("shoppers: open", () => page({ table: "shoppers" }));
  time("shoppers: search", () => page({ table: "shoppers", search: "wool 12" }));
  time("shoppers: sort by id", () => page({ table: "shoppers", sort: "Shopper" }));
  time("shoppers: sort by age", () => page({ table: "shoppers", sort: "attribute:age" }));
  time("shoppers: scroll", () => page({ table: "shoppers", sort: "attribute:age" }, 90_000));
  time("reviews: open", () => page({ table: "reviews" }));
  time("reviews: search", () => page({ table: "reviews", search: "wool 12" }));
  time("reviews: sort by product", () => page({ table: "reviews", sort: "Product" }));
  time("fill in every product", () =>
    editAttribute(path, { owner: "products", column: "type", change: { kind: "fill", ids, value: "Boots" } }),
  );
} finally {
  rmSync(folder, { recursive: true });
}
