import { expect, test } from "vitest";
import { accessibilityFaults, openApp, shownProducts } from "../support/browser.ts";
import { gearShop } from "../support/gearShop.ts";
import { projectOf } from "../support/project.ts";

test("a new finder asks what it covers, and a size chart changes what it asks", async () => {
  const { products, variants } = gearShop();
  const { page } = await openApp(projectOf({ products }));
  await page.getByRole("button", { name: "Learn my finder" }).click();
  await page.getByLabel("One part of it").check();
  await page.getByLabel(/^Boards/).check();
  await page.getByRole("button", { name: "Learn it" }).click();
  await page.getByText("This is a draft").waitFor();
  expect(await page.getByRole("article", { name: "Start" }).textContent()).toMatch(
    /100% of products.*What size do you need/,
  );
  expect(await accessibilityFaults(page)).toEqual([]);

  await page.getByRole("link", { name: "Questions" }).click();
  await page.getByRole("tab", { name: /size/i }).click();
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
  await page.locator("asktree-finder").getByRole("button", { name: "70 kg or more" }).click();
  const [shown] = await shownProducts(page);
  const long = variants.find(({ id, size }) => id === shown && size === "160cm");
  expect(long.inStock).toBe(true);
  expect(await page.locator("asktree-finder .price").first().textContent()).toBe(`$${long.price}`);
});
