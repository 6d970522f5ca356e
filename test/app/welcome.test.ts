import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { accessibilityFaults, openApp } from "../support/browser.ts";
import { projectOf } from "../support/project.ts";
import { tentShop } from "../support/tentShop.ts";

test("one click leads to the sample's trained flowchart, labelled as made up, and it is then a recent project", async () => {
  const { page } = await openApp();
  await page.getByRole("button", { name: "Try the sample shop" }).waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);

  await page.getByRole("button", { name: "Try the sample shop" }).click();
  expect(await page.getByRole("article", { name: "Start" }).textContent()).toContain("100% of shoppers");
  expect(await page.getByRole("banner").textContent()).toContain("Made-up data");
  expect(await page.locator("asktree-finder .finder").textContent()).toContain("made up");

  await page.getByRole("link", { name: "Asktree welcome screen" }).click();
  await page.getByRole("button", { name: /Sample bike shop/ }).click();
  await expect.poll(() => page.getByRole("article").count()).toBeGreaterThan(3);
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
