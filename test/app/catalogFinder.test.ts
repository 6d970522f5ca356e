import { expect, test } from "vitest";
import { train } from "../../src/main/usecases/train.ts";
import { accessibilityFaults, openApp, openScreen, shownProducts } from "../support/browser.ts";
import { gearShop } from "../support/gearShop.ts";
import { projectOf, quietly, trained } from "../support/project.ts";

test("a new finder asks what it covers, and a size chart changes what it asks", async () => {
  const { products, variants } = gearShop();
  const { page } = await openApp(projectOf({ products }));
  await page.getByRole("button", { name: "For one part of the catalog" }).click();
  await page.getByLabel("One part of it").check();
  await page.getByLabel(/^Boards/).check();
  await page.getByRole("button", { name: "Learn it" }).click();
  await page.getByRole("region", { name: "Your finder's questions" }).waitFor();
  await openScreen(page, "Flowchart");
  await page.getByText("This is a draft").waitFor();
  expect(await page.getByRole("article", { name: "Start" }).textContent()).toMatch(
    /100% of products.*What size do you need/,
  );
  expect(await accessibilityFaults(page)).toEqual([]);

  await openScreen(page, "Size charts");
  await page
    .getByRole("row", { name: /Boards/ })
    .getByRole("button", { name: "Add a chart" })
    .click();
  await page.getByRole("button", { name: "Remove row 2" }).click();
  await page.getByLabel("Limit of row 1").fill("70");
  for (const [row, size] of [
    [1, "150cm"],
    [2, "160cm"],
  ]) {
    await page.getByRole("combobox", { name: `Sizes of row ${row}` }).focus();
    await page.keyboard.press("ArrowDown");
    await page.getByRole("option", { name: size }).last().click();
    await page.getByLabel("Ask for").click();
    await page.getByRole("listbox").waitFor({ state: "hidden" });
  }
  await page.getByText("No row leads to these sizes: 155cm.").waitFor();
  await page.getByRole("button", { name: "Save" }).click();

  await page.getByRole("link", { name: "Flowchart" }).click();
  await page.getByRole("button", { name: "Learn from it" }).click();
  await page.getByRole("button", { name: "Use what it learned" }).click();
  await page.locator("asktree-finder").getByRole("button", { name: "70 kg or more" }).click();
  const [shown] = await shownProducts(page);
  const long = variants.find(({ id, size }) => id === shown && size === "160cm");
  expect(long.inStock).toBe(true);
  expect(await page.locator("asktree-finder .price").first().textContent()).toBe(`$${long.price}`);
});

test("with two finders, each keeps its own answers, scope and export folder, across a reload", async () => {
  const { path } = await trained({ products: gearShop().products });
  await train({ path, finder: "Coats", covers: { attribute: "type", values: ["jackets"] } }, quietly);
  const { page } = await openApp(path);
  await openScreen(page, "Flowchart");
  await page.locator("asktree-finder").getByRole("button", { name: "Jackets" }).click();
  await page.getByRole("tab", { name: "Words" }).click();
  expect(await page.getByLabel("Answer: XL").inputValue()).toBe("XL");

  await openScreen(page, "Publish");
  await page.getByRole("button", { name: /^Finder:/ }).click();
  await page.getByRole("menuitem", { name: "Coats" }).click();
  await page.reload();
  expect(await page.getByLabel("Folder").inputValue()).toMatch(/shop export.coats \(shopify\)$/);
  await page.getByRole("button", { name: /^Finder:/ }).click();
  await page.getByRole("menuitem", { name: /Change what it covers/ }).click();
  expect(await page.getByRole("checkbox", { name: /^Jackets/ }).isChecked()).toBe(true);
});
