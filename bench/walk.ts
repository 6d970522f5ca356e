// Times the whole walk through the command line, the app and the widget. Usage: npm run bench [-- SEED]
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import Papa from "papaparse";
import { chromium, type Page } from "playwright-core";
import { sampleShop } from "../src/core/sample/sampleShop.ts";
import { madeUpShop } from "./madeUpShop.ts";

const BIN = join(import.meta.dirname, "../bin/asktree.js");
const seed = Number(process.argv[2] ?? 1);
const SHOPS = {
  sample: () => sampleShop(seed),
  "2,000 x 100,000": () => madeUpShop(2000, 100_000, seed),
  "20,000 x 1,000,000": () => madeUpShop(20_000, 1_000_000, seed),
};

const browser = await chromium.launch(
  process.env.CHROME_PATH ? { executablePath: process.env.CHROME_PATH } : { channel: "chrome" },
);
const results: Record<string, Record<string, number>> = {};
for (const [name, make] of Object.entries(SHOPS)) {
  const folder = mkdtempSync(join(tmpdir(), "asktree-bench-"));
  const record = (what: string, figure: number) => ((results[what] ??= {})[name] = Math.round(figure));
  const timed = async (what: string, work: () => unknown) => {
    const start = performance.now();
    await work();
    record(`${what} (ms)`, performance.now() - start);
  };
  const project = join(folder, "shop.asktree");
  const command = (what: string, ...words: string[]) =>
    timed(what, () => {
      const { status, stderr } = spawnSync(process.execPath, [BIN, what, project, ...words], { maxBuffer: Infinity });
      if (status !== 0) throw new Error(String(stderr));
    });
  const save = (file: string, rows: Record<string, string>[]) => {
    writeFileSync(join(folder, file), Papa.unparse(rows));
    return join(folder, file);
  };

  const tables = make();
  await command(
    "import",
    ...Object.entries(tables).flatMap(([role, rows]) => [`--${role}`, save(`${role}.csv`, rows)]),
  );
  await command("info");
  await command("train");
  await command("show");
  await command("recommend", "--shoppers", save("visitors.csv", tables.shoppers.slice(0, 1000)));
  await command("export", "--out", join(folder, "site"));
  record("finder.js (kB gzipped)", gzipSync(readFileSync(join(folder, "site/finder.js"))).length / 1000);

  const page = await browser.newPage();
  const app = spawn(process.execPath, [BIN, "open", project, "--no-open"], {
    env: { ...process.env, ASKTREE_HOME: folder },
  });
  await timed("app: launch to flowchart", async () => {
    await page.goto(String((await once(app.stdout, "data"))[0]).trim());
    await page.locator("article").first().waitFor();
  });
  record("app: answer to next frame (ms)", await answerTime(page));
  await timed("widget: load", async () => {
    await page.goto(pathToFileURL(join(folder, "site/index.html")).href);
    await page.locator("asktree-finder h2").waitFor();
  });
  record("widget: answer to next frame (ms)", await answerTime(page));
  await page.close();
  app.kill();
  await once(app, "exit");
  rmSync(folder, { recursive: true });
}
await browser.close();
console.table(results);

function answerTime(page: Page): Promise<number> {
  return page
    .locator("asktree-finder button.answer")
    .first()
    .evaluate(async (answer: HTMLElement) => {
      const start = performance.now();
      answer.click();
      await new Promise(requestAnimationFrame);
      return performance.now() - start;
    });
}
