// The gzipped size of an export's data, for made-up shops: node bench/exportSizes.ts [PRODUCTS] [SHOPPERS]
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import Papa from "papaparse";
import { kilobytes } from "../src/core/text.ts";
import { lifelikeShop } from "./lifelikeShop.ts";

const [products = 500, shoppers = 10_000] = process.argv.slice(2).map(Number);
const BIN = join(import.meta.dirname, "../bin/asktree.js");
const FINDERS = [
  ["answers", "evidence"],
  ["text", "evidence"],
  ["answers", "paper"],
] as const;

for (const [says, method] of products > 2000 ? FINDERS.slice(0, 1) : FINDERS) {
  const folder = mkdtempSync(join(tmpdir(), "asktree-bench-"));
  const asktree = (command: string, ...words: string[]) =>
    execFileSync(process.execPath, [BIN, command, "shop.asktree", ...words], { cwd: folder, stdio: "pipe" });
  try {
    const tables = Object.entries(lifelikeShop(products, shoppers, says));
    for (const [name, rows] of tables) writeFileSync(join(folder, `${name}.csv`), Papa.unparse(rows));
    asktree("import", ...tables.flatMap(([name]) => [`--${name}`, `${name}.csv`]));
    asktree("train", "--method", method);
    const began = performance.now();
    asktree("export", "--out", "site");
    const seconds = (performance.now() - began) / 1000;
    const sizes = readdirSync(join(folder, "site"))
      .filter((name) => name.startsWith("finder."))
      .map((name) => `${name} ${kilobytes(gzipSync(readFileSync(join(folder, "site", name))).length)}`);
    console.log(
      `${products} products, ${method} from ${says}: ${sizes.join(", ")}; exported in ${seconds.toFixed(1)} s`,
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}
