import { CLICK_MS, LAUNCH_MS, type FigureColumn } from "../figures.ts";
import type { BenchShop } from "../shop.ts";
import { busyClock, launchBrowser, newPage } from "../support/browser.ts";
import { launchApp } from "../support/processes.ts";
import { medianTime, type Time } from "../support/timing.ts";
import { watchPage } from "../support/watchPage.ts";

const PANELS = {
  Question: "Q",
  Words: "W",
  Rules: "R",
  Why: "Y",
  Length: "S",
  Products: "D",
  Checklist: "C",
  Personas: "E",
  Versions: "V",
  Share: "H",
};
const SCREENS = [
  "Questions",
  "Grid",
  "Wording and languages",
  "Design",
  "Insights",
  "Cases",
  "Results",
  "Publish",
  "Data",
];
/** Of processor time, in two seconds. */
const IDLE_MS = 50;
const TURNS = 3;
const LARGE_REFIT_MS = 1000;
/** A screen that takes longer to fill should be showing progress. */
const UNANNOUNCED_MS = 500;

/** What the merchandiser sees, in a browser that is already running. */
export async function timeScreens({ name, scratch, project }: BenchShop, sheet: FigureColumn): Promise<void> {
  await using browser = await launchBrowser();
  const page = await newPage(browser);
  await watchPage(page);
  const busy = await busyClock(page);

  // Until the browser has finished starting, it competes with the launch.
  await page.waitForTimeout(1500);
  const launched = Date.now();
  await using app = await launchApp(scratch, project);
  const cpu = async () => (await busy()) + (await app.usage()).cpu;
  await page.goto(app.address);
  await page.getByRole("link", { name: "Flowchart" }).click();
  const card = page.locator("article [data-handle]").first();
  await card.waitFor();
  const loaded = await page.evaluate(async () => {
    const { flowchart = NaN } = await settled();
    const painted = performance.getEntriesByName("first-contentful-paint")[0].startTime;
    return { painted: performance.timeOrigin + painted, usable: performance.timeOrigin + flowchart };
  });
  sheet.figure("Launch to first paint", loaded.painted - launched, LAUNCH_MS);
  sheet.time("Launch to the flowchart", { wall: loaded.usable - launched, cpu: await cpu() }, LAUNCH_MS);

  // The merchandiser looks at the first screen while the server reads ahead.
  const shown = (await app.usage()).cpu;
  let [earlier, now] = [-Infinity, shown];
  while (now - earlier > IDLE_MS) {
    await page.waitForTimeout(2000);
    [earlier, now] = [now, (await app.usage()).cpu];
  }
  sheet.figure("Reading ahead, processor time", now - shown);

  const watch = async (gesture: () => Promise<unknown>) => {
    const before = await cpu();
    await gesture();
    return { ...(await page.evaluate(() => settled())), cpu: (await cpu()) - before };
  };
  const answers: number[] = [];
  const click = async (what: string, gesture: () => Promise<unknown>) => {
    const seen = await watch(gesture);
    answers.push(seen.answered);
    sheet.time(what, { wall: seen.done, cpu: seen.cpu }, seen.progress ? Infinity : UNANNOUNCED_MS);
  };
  // The chart may have been panned away from its first card, which a real click could then not reach.
  const selectFirst = () => card.focus().then(() => card.dispatchEvent("click"));
  const press = (keys: string) => () => page.keyboard.press(keys);

  await watch(() => page.getByRole("link", { name: "Questions" }).first().click());
  await click("Add a question", () => page.getByRole("button", { name: "Add a question" }).first().click());
  await watch(() => page.getByRole("link", { name: "Flowchart" }).click());
  await click("Answer in the preview", () => page.locator("asktree-finder .answer").first().click());
  await watch(selectFirst);
  await click("Select a step", press("ArrowRight"));
  await watch(press("Home"));
  for (const [panel, key] of Object.entries(PANELS)) await click(`${panel} panel`, press(`Shift+${key}`));
  await watch(press("Shift+P"));

  const most = name === "sample" ? CLICK_MS : LARGE_REFIT_MS;
  const redrawing = async (keys: string) => {
    const seen = await watch(press(keys));
    if (!seen.flowchart) throw new Error(`${keys} did not change the flowchart.`);
    return { wall: seen.flowchart, cpu: seen.cpu };
  };
  const undos: Time[] = [];
  for (const [what, keys] of Object.entries({ "Remove a question": "Shift+Delete", Prune: "Delete" })) {
    const edit = await medianTime(TURNS, async () => {
      await watch(selectFirst);
      const time = await redrawing(keys);
      undos.push(await redrawing("ControlOrMeta+z"));
      return time;
    });
    sheet.time(`${what}, to the new flowchart`, edit, most);
  }
  sheet.time("Undo, to the old flowchart", await medianTime(undos.length, async (turn) => undos[turn]), most);
  await watch(press("Shift+W"));
  const rewording = await medianTime(TURNS, async (turn) => {
    await page.getByRole("tabpanel").getByRole("textbox").first().fill(`Which one ${turn}?`);
    return redrawing("Enter");
  });
  sheet.time("Reword, to the new flowchart", rewording, most);

  const tabs = page.getByRole("navigation");
  for (const screen of SCREENS) await click(`${screen} screen`, () => tabs.getByRole("link", { name: screen }).click());
  await click("Table of products", () => page.getByRole("tab", { name: "Products" }).click());
  await click("Search it", () => page.getByLabel("Search products").press("e"));
  sheet.figure("Slowest first response to a click", Math.max(...answers), CLICK_MS);
  sheet.figure("The server's peak MB", (await app.usage()).megabytes);
}
