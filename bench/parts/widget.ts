import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { sum } from "../../src/core/lib/numbers.ts";
import { seededRandom } from "../../src/core/lib/random.ts";
import { CLICK_MS, LAUNCH_MS, type FigureColumn } from "../figures.ts";
import type { BenchShop } from "../shop.ts";
import { busyClock, launchBrowser, newPage } from "../support/browser.ts";
import { asktree } from "../support/processes.ts";
import { quantile } from "../support/timing.ts";

const CLICKS = 40;

/** The exported page from disk, and the processor time from a click to its painted frame, over seeded visits. */
export async function timeWidget({ project, scratch }: BenchShop, sheet: FigureColumn): Promise<void> {
  const site = join(scratch, "site");
  asktree("export", project, "--approve", "--out", site);
  const kilobytes = (file: string) => gzipSync(readFileSync(join(site, file))).length / 1000;
  const data = readdirSync(site).filter((file) => file.startsWith("finder."));
  sheet.figure("`asktree.js`, kB gzipped", kilobytes("asktree.js"));
  sheet.figure("`finder.js`, kB gzipped", kilobytes("finder.js"));
  sheet.figure("All of the finder's data, kB gzipped", sum(data.map(kilobytes)));

  await using browser = await launchBrowser();
  const page = await newPage(browser);
  const busy = await busyClock(page);
  const finder = page.locator("asktree-finder");
  const began = performance.now();
  await page.goto(pathToFileURL(join(site, "index.html")).href);
  await finder.locator("[data-product]").first().waitFor();
  sheet.time("First screen", { wall: performance.now() - began, cpu: await busy() }, LAUNCH_MS);

  // The rest of a large finder loads now, as it does while a shopper reads the first question.
  for (const more of await finder.getByRole("button", { name: "Show more" }).all()) {
    await more.click();
    await finder.locator("[data-product]").nth(4).waitFor();
  }
  const host = await finder.elementHandle();
  const random = seededRandom(1);
  const times: number[] = [];
  while (times.length < CLICKS) {
    const before = await busy();
    // At the end of a visit there is no answer, and the last link starts again.
    await host.evaluate(({ shadowRoot }, share) => {
      const all = (selector: string) => [...(shadowRoot?.querySelectorAll<HTMLElement>(selector) ?? [])];
      const answers = all(".answer");
      answers[Math.floor(share * answers.length)]?.click();
      all(answers.length > 0 ? "[role=group] .main" : ".bar .link")
        .at(-1)
        ?.click();
    }, random());
    times.push((await busy()) - before);
  }
  sheet.figure("An answer, median", quantile(times, 0.5), CLICK_MS);
  sheet.figure("An answer, slowest", quantile(times, 1), CLICK_MS);
}
