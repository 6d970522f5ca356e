// The gzipped size of an export's data, for made-up shops: node bench/limits/exportSizes.ts [PRODUCTS] [SHOPPERS]
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { kilobytes } from "../../src/core/lib/text.ts";
import { saveTables, scratchFolder } from "../support/files.ts";
import { lifelikeShop } from "../support/lifelikeShop.ts";
import { asktree } from "../support/processes.ts";

const [products = 500, shoppers = 10_000] = process.argv.slice(2).map(Number);
const FINDERS = [
  ["answers", "evidence"],
  ["text", "evidence"],
  ["answers", "paper"],
] as const;

for (const [says, method] of products > 2000 ? FINDERS.slice(0, 1) : FINDERS) {
  const folder = scratchFolder();
  const [project, site] = [join(folder, "shop.asktree"), join(folder, "site")];
  asktree("import", project, ...saveTables(folder, lifelikeShop(products, shoppers, says)));
  asktree("train", project, "--method", method);
  asktree("export", project, "--approve", "--out", site);
  const sizes = readdirSync(site)
    .filter((name) => name.startsWith("finder."))
    .map((name) => `${name} ${kilobytes(gzipSync(readFileSync(join(site, name))).length)}`);
  console.log(`${products} products, ${method} from ${says}: ${sizes.join(", ")}`);
}
