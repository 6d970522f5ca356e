// Times the studio on a made-up flowchart of 1,024 steps, all unfolded. After a build: npx node bench/limits/flowchart.ts
// "busy" is the processor time of the page's main thread, which other programs on the machine do not inflate.
import { busyClock, launchBrowser, newPage } from "../support/browser.ts";
import { scratchFolder } from "../support/files.ts";
import { serveFlowchart } from "../support/madeUpFlowchart.ts";
import { launchApp } from "../support/processes.ts";
import { quantile } from "../support/timing.ts";

const FRAMES = 180;

await using app = await launchApp(scratchFolder());
await using browser = await launchBrowser();
const page = await newPage(browser);
const busySoFar = await busyClock(page);
const results: Record<string, Record<string, number>> = {};
const tenths = (figure: number) => Number(figure.toFixed(1));

async function busyWith(work: () => Promise<unknown>): Promise<number> {
  const before = await busySoFar();
  await work();
  return (await busySoFar()) - before;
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
  results[what] = {
    "busy (ms)": tenths(busy / FRAMES),
    "median frame": tenths(quantile(gaps, 0.5)),
    "95th percentile": tenths(quantile(gaps, 0.95)),
    cards: await page.getByRole("article").count(),
  };
}

await serveFlowchart(page, () => 5);
await page.goto(app.address);
await page.getByRole("button", { name: /sample/i }).click();
await page.getByRole("link", { name: "Flowchart" }).click();
await page.locator("asktree-finder [data-product]").first().waitFor();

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
