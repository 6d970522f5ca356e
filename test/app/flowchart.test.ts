import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { accessibilityFaults, openApp, shownProducts } from "../support/browser.ts";
import { importTables, projectOf, query, trained } from "../support/project.ts";
import { tentShop } from "../support/tentShop.ts";

async function openFlowchart() {
  const { shoppers, ...rest } = tentShop();
  const finder = await trained({
    ...rest,
    shoppers: shoppers.map(({ shopper_id, season, party }) => ({ shopper_id, season, party })),
  });
  const { page } = await openApp(finder.path);
  await page.getByRole("article", { name: "Start" }).waitFor();
  return { ...finder, page, widget: page.locator("asktree-finder") };
}

const lit = (page) => page.locator("article[data-lit]").evaluateAll((cards) => cards.map((card) => card.ariaLabel));

test("the preview lights up the path taken, and going back puts it out", async () => {
  const { page, widget } = await openFlowchart();
  await page.getByRole("button", { name: "Fold all", exact: true }).click();
  await widget.getByRole("button", { name: "Winter" }).click();
  await widget.getByRole("button", { name: "5", exact: true }).click();
  await expect.poll(() => lit(page)).toEqual(["Start", "Winter", "4 or more"]);
  expect((await shownProducts(page))[0]).toBe("winter-family");
  expect(await accessibilityFaults(page)).toEqual([]);

  await widget.getByRole("button", { name: "Back" }).click();
  await expect.poll(() => lit(page)).toEqual(["Start", "Winter"]);
});

test("a step's top products are those that the preview shows there", async () => {
  const { page, widget } = await openFlowchart();
  const card = page.getByRole("article", { name: "Monsoon" });
  await card.getByRole("button", { name: "Monsoon" }).click();
  await expect.poll(() => lit(page)).toEqual(["Start", "Monsoon"]);
  const shown = await widget.locator(".name").allTextContents();
  expect(await card.locator("li > :last-child").allTextContents()).toEqual(shown.slice(0, 3));
});

test("the flowchart folds, pans and zooms", async () => {
  const { page, bundle } = await openFlowchart();
  const start = page.getByRole("article", { name: "Start" });
  await page.getByRole("button", { name: "Unfold all" }).click();
  await expect.poll(() => page.getByRole("article").count()).toBe(bundle.steps.length);

  const before = await start.boundingBox();
  await page.mouse.move(30, 130);
  await page.mouse.down();
  await page.mouse.move(90, 130, { steps: 3 });
  await page.mouse.up();
  await expect.poll(async () => (await start.boundingBox()).x).toBeCloseTo(before.x + 60, 0);
  await page.mouse.wheel(0, 200);
  await expect.poll(async () => (await start.boundingBox()).width).toBeLessThan(before.width);

  await start.getByRole("button", { name: /^Fold/ }).click();
  await expect.poll(() => page.getByRole("article").count()).toBe(1);
});

test("her wording shows as typed, and outlives learning from new data", async () => {
  const { page, path, widget } = await openFlowchart();
  await page.getByRole("button", { name: "Reword: What is your season?" }).click();
  await page.getByLabel("Question", { exact: true }).fill("When do you <b>camp</b>?");
  await page.getByLabel("Answer: Winter").fill("Snow & ice");
  await page.getByRole("button", { name: "Save" }).click();
  await page.getByRole("article", { name: "Snow & ice" }).waitFor();

  importTables(path, { reviews: [{ shopper_id: "new", product_id: "winter-solo" }] });
  await page.reload();
  await page.getByRole("button", { name: "Learn from it" }).click();
  await page.getByText("learned from 901 shoppers").waitFor();
  expect(await widget.locator("h2").textContent()).toBe("When do you <b>camp</b>?");
  expect(await widget.locator(".answer").allTextContents()).toContain("Snow & ice");
});

test("training shows progress, and cancelling it saves nothing", async () => {
  const path = projectOf(tentShop(20));
  const { page } = await openApp(path);
  // Holding the write lock keeps the worker from finishing before the click, however fast the machine is.
  const lock = new Database(path).exec("BEGIN IMMEDIATE");
  await page.getByRole("button", { name: "Learn my finder" }).click();
  await page.getByRole("button", { name: "Learn it" }).click();
  await page.getByRole("progressbar").waitFor();
  await Promise.all([
    page.waitForResponse("**/api/cancel"),
    page.getByRole("dialog", { name: "Learning your finder" }).getByRole("button", { name: "Cancel" }).click(),
  ]);
  lock.close();

  await page.getByRole("dialog", { name: "Learning your finder" }).waitFor({ state: "hidden" });
  expect(await page.getByRole("alert").count()).toBe(0);
  expect(query(path, "SELECT count(*) FROM fits")).toEqual([[0]]);
});
