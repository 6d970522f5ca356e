// Times the studio on a made-up flowchart of 1,024 steps, all unfolded. After a build: npx node bench/flowchart.ts
// "busy" is the processor time of the page's main thread, which other programs on the machine do not inflate.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { serveFlowchart } from "./madeUpFlowchart.ts";

const FRAMES = 180;
const BIN = join(import.meta.dirname, "../bin/asktree.js");

const home = mkdtempSync(join(tmpdir(), "asktree-bench-"));
const server = spawn(process.execPath, [BIN, "open", "--browser", "--no-open"], {
  env: { ...process.env, ASKTREE_HOME: home },
});
const [address] = await once(server.stdout, "data");
const browser = await chromium.launch(
  process.env.CHROME_PATH ? { executablePath: process.env.CHROME_PATH } : { channel: "chrome" },
);
const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, reducedMotion: "reduce" });
const inspector = await page.context().newCDPSession(page);
const results: Record<string, Record<string, number>> = {};
const tenths = (figure: number) => Number(figure.toFixed(1));

async function busyWith(work: () => Promise<unknown>): Promise<number> {
  const busy = async () => {
    await page.evaluate(() => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted))));
    const { metrics } = await inspector.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN);
  };
  const before = await busy();
  await work();
  return (await busy()) - before;
}

async function press(what: string, ...keys: string[]): Promise<void> {
  const busy = await busyWith(async () => {
    for (const key of keys) await page.keyboard.press(key);
  });
  results[what] = { "busy (ms)": tenths(busy / keys.length) };
}

/** Turns the wheel once a frame. */
async function pan(what: string): Promise<void> {
  let gaps: number[] = [];
  const busy = await busyWith(async () => {
    gaps = await page.locator(".react-flow__pane").evaluate(async (pane, frames) => {
      const times: number[] = [];
      for (let frame = 0; frame <= frames; frame++) {
        pane.dispatchEvent(new WheelEvent("wheel", { deltaY: 25, bubbles: true, cancelable: true }));
        times.push(await new Promise(requestAnimationFrame));
      }
      return times.slice(1).map((time, frame) => time - times[frame]);
    }, FRAMES);
  });
  gaps.sort((a, b) => a - b);
  results[what] = {
    "busy (ms)": tenths(busy / FRAMES),
    "median frame": tenths(gaps[FRAMES / 2]),
    "95th percentile": tenths(gaps[0.95 * FRAMES]),
    cards: await page.getByRole("article").count(),
  };
}

try {
  await serveFlowchart(page, () => 5);
  await page.goto(String(address).trim());
  await page.getByRole("button", { name: /sample/i }).click();
  await page.locator("asktree-finder [data-product]").first().waitFor({ timeout: 120_000 });
  await inspector.send("Performance.enable", { timeDomain: "threadTicks" });

  await press("unfold all", "Shift+U");
  await pan("pan a frame, zoomed right out");
  await press("zoom in", ...Array<string>(8).fill("+"));
  await press(
    "move the selection",
    "Home",
    ...Array<string>(5).fill("ArrowRight"),
    ...Array<string>(14).fill("ArrowDown"),
  );
  await pan("pan a frame, at reading size");
  await press("open the outline", "Shift+O");
  await press("move in the outline", ...Array<string>(20).fill("ArrowDown"));
  await press("search, a letter", "Control+f", ..."question".split(""));
  console.table(results);
} finally {
  await browser.close();
  server.kill();
  await once(server, "exit");
  rmSync(home, { recursive: true });
}
