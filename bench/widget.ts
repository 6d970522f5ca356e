// CPU time from an answer's click to its painted frame, over seeded visits: npx node bench/widget.ts EXPORTED_FOLDER...
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { seededRandom } from "../src/core/random.ts";

const ANSWERS = 60;

const browser = await chromium.launch(
  process.env.CHROME_PATH ? { executablePath: process.env.CHROME_PATH } : { channel: "chrome" },
);
for (const folder of process.argv.slice(2)) {
  const page = await browser.newPage();
  await page.route(/^https?:/, (route) => route.abort());
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busyMs = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN);
  };
  const finder = page.locator("asktree-finder");
  await page.goto(pathToFileURL(resolve(folder, "index.html")).href);
  // The rest of a large finder loads now, as it does while a shopper reads the first question.
  await finder.getByRole("button", { name: "Show more" }).click();
  await finder.locator("[data-product]").nth(4).waitFor();
  const host = await finder.elementHandle();

  const random = seededRandom(1);
  const times: number[] = [];
  while (times.length < ANSWERS) {
    const before = await busyMs();
    const answered = await host.evaluate(async ({ shadowRoot }, share) => {
      const all = (selector: string) => [...(shadowRoot?.querySelectorAll<HTMLElement>(selector) ?? [])];
      const answers = all(".answer");
      answers[Math.floor(share * answers.length)]?.click();
      all(answers.length > 0 ? "[role=group] .main" : ".bar .link")
        .at(-1)
        ?.click();
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      return answers.length > 0;
    }, random());
    if (answered) times.push((await busyMs()) - before);
  }
  const at = (share: number) => times.toSorted((a, b) => a - b)[Math.floor(share * (ANSWERS - 1))].toFixed(1);
  console.log(`${folder}: first ${times[0].toFixed(1)} ms, median ${at(0.5)} ms, 95% within ${at(0.95)} ms`);
  await page.close();
}
await browser.close();
