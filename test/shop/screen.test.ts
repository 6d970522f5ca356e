import { expect, test } from "vitest";
import { accessibilityFaults, openApp } from "../support/browser.ts";
import { projectOf } from "../support/project.ts";

const products = Array.from({ length: 600 }, (_, index) => ({
  product_id: `p${index}`,
  name: `<b>Item</b> ${index}`,
  price: index + 1,
  kind: ["Lock", "Lock", "Locks", "Bell"][index % 4],
}));

test("the merchandiser merges values, renames, hides and undoes", async () => {
  const { page } = await openApp(projectOf({ products }));
  await page.getByRole("region", { name: "For a better finder" }).getByRole("button", { name: "Review" }).click();
  const editor = page.getByRole("dialog");
  await editor.getByRole("group", { name: "Lock and Locks" }).getByRole("button", { name: "Merge" }).click();
  await editor.getByText("450").waitFor();
  await editor.getByRole("textbox", { name: "Name" }).fill("Type");
  await editor.getByRole("switch", { name: "Hide from the finder" }).click();
  await page.getByRole("row", { name: /Type Hidden/ }).waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);

  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Undo hiding Type" }).click();
  await page.getByRole("row", { name: /Type Category Lock, Bell 100%/ }).waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
});

test("the merchandiser adds an attribute and fills it in for all that a search finds", async () => {
  const { page } = await openApp(projectOf({ products }));
  await page.getByRole("button", { name: "Add an attribute" }).click();
  await page.getByRole("textbox", { name: "Name" }).fill("Skill level");
  await page.getByRole("button", { name: "Add and fill in" }).click();
  await page.getByRole("searchbox").fill("bell");
  await page.getByRole("status").getByText("150 products").waitFor();
  await page.getByRole("checkbox", { name: "Tick all that were found" }).click();
  await page.getByRole("combobox", { name: "Value", exact: true }).fill("Beginner");
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByRole("button", { name: "Fill in", exact: true }).click();
  await page.getByText("Nothing matches.").waitFor();

  await page.getByRole("tab", { name: "Attributes" }).click();
  await page.getByText("Skill level is still to be filled in for 450 products.").waitFor();
});

test("the table draws only what is in view, and loads the rest on scrolling", async () => {
  const { page } = await openApp(projectOf({ products }));
  await page.getByRole("tab", { name: "Products" }).click();
  await page.getByText("<b>Item</b> 0").waitFor();
  await page.getByRole("region", { name: "Rows of products" }).evaluate((rows) => rows.scrollTo(0, rows.scrollHeight));
  await page.getByText("<b>Item</b> 599").waitFor();
  expect(await page.getByRole("row").count()).toBeLessThan(40);

  await page.getByRole("button", { name: "kind" }).click();
  await expect.poll(() => page.getByRole("row").nth(1).innerText()).toMatch(/Item<\/b> 3\s+4\.00\s[^]*Bell/);
});
