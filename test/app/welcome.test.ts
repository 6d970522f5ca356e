import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { accessibilityFaults, openApp, openScreen } from "../support/browser.ts";
import { projectOf } from "../support/project.ts";
import { serveSite, shopifyProducts, shopifySite } from "../support/storefronts.ts";
import { tentShop } from "../support/tentShop.ts";

test("one click leads to the sample's trained flowchart, labelled as made up, and it is then a recent project", async () => {
  const { page } = await openApp();
  await page.getByRole("button", { name: "Try the sample shop" }).waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);

  await page.getByRole("button", { name: "Try the sample shop" }).click();
  await openScreen(page, "Flowchart");
  expect(await page.getByRole("article", { name: "Start" }).textContent()).toContain("100% of shoppers");
  expect(await page.getByRole("banner").textContent()).toContain("Made-up data");
  expect(await page.locator("asktree-finder .finder").textContent()).toContain("made up");

  await page.getByRole("link", { name: "Asktree welcome screen" }).click();
  await page.getByRole("button", { name: /Sample bike shop/ }).click();
  await page.getByRole("region", { name: "Your finder's questions" }).getByRole("group").nth(1).waitFor();
});

test("a project is opened from any folder, and a file that is not one is named", async () => {
  const folder = dirname(projectOf(tentShop(50)));
  writeFileSync(join(folder, "letter.asktree"), "Dear supplier, ".repeat(50));
  const { page } = await openApp();
  const open = async (name) => {
    await page.getByRole("button", { name: "Open…" }).click();
    await page.getByLabel("Folder", { exact: true }).fill(folder);
    await page.getByRole("button", { name }).click();
  };

  await open("letter.asktree");
  expect(await page.getByRole("alert").textContent()).toContain("letter.asktree is not an Asktree project");
  await open("shop.asktree");
  expect(await page.getByRole("group", { name: "Shoppers" }).textContent()).toContain("50");
});

test("a shop's address leads to a draft, and one click refreshes it", async () => {
  const products = shopifyProducts(30);
  const { address } = await serveSite(shopifySite(products), (c, count) => (count === 1 ? c.text("", 403) : undefined));
  const { page } = await openApp();
  await page.getByLabel("Your shop's address").fill(address);
  await page.getByRole("button", { name: "Draft my finder" }).click();
  expect(await page.getByRole("alert").textContent()).toMatch(/refuses.*CSV/);
  await page.getByRole("button", { name: "Draft my finder" }).click();
  await page.getByText("What are you shopping for?").first().waitFor();
  await page.locator("asktree-finder").getByText("€20").first().waitFor();

  products.length = 10;
  await page.getByRole("link", { name: "Data" }).click();
  await page.getByRole("button", { name: "Refresh from my shop" }).click();
  await page.getByText("kept on sale: 20 products").waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByRole("button", { name: "This is my whole catalog" }).click();
  await page.getByText("20 gone").waitFor();
  await page.getByRole("group", { name: "Products" }).getByText("10", { exact: true }).waitFor();
});

test("a new project's name that cannot be used stays in its dialog", async () => {
  const { page } = await openApp();
  await page.getByRole("button", { name: "New project" }).click();
  await page.getByLabel("Name").fill(".hidden");
  await page.getByRole("button", { name: "Create project" }).click();
  expect(await page.getByRole("dialog").getByRole("alert").textContent()).toContain("cannot start with a full stop");
  expect(await page.getByLabel("Name").inputValue()).toBe(".hidden");
  await page.getByLabel("Name").fill("Shown");
  await page.getByRole("button", { name: "Create project" }).click();
  await page.getByText("Add your shop's files").waitFor();
});
