import { expect, test } from "vitest";
import { describeCases } from "../../src/main/usecases/consultCases.ts";
import { summarise } from "../../src/main/usecases/summary.ts";
import { accessibilityFaults, openApp, openScreen } from "../support/browser.ts";
import { quietly, trained } from "../support/project.ts";
import { bikeShop } from "./shop.ts";

const SLOWLY = { timeout: 15_000 };

test("the merchandiser starts from the preview, relaxes a wish, moves a weight, keeps a bag and erases a shopper", async () => {
  const shop = bikeShop();
  const products = shop.products.map((product) => ({ ...product, price: `$${product.price}` }));
  const shoppers = shop.shoppers.map((shopper, at) => ({ ...shopper, income: 20_000 + 1000 * ((at * 31) % 76) }));
  const { path } = await trained({ ...shop, products, shoppers }, { covers: { attribute: "type", values: ["Bike"] } });
  const { page } = await openApp(path);
  const button = (name) => page.getByRole("button", { name });
  const tab = (name) => page.getByRole("tab", { name }).click();
  const firstRow = () => page.getByRole("tabpanel").getByRole("row").nth(1).innerText();
  const isAccessible = () => expect.poll(() => accessibilityFaults(page), SLOWLY).toEqual([]);
  async function choose(list, option) {
    await page.getByRole("combobox", { name: list }).fill(option);
    await page.getByRole("option", { name: option }).click();
  }

  await openScreen(page, "Cases");
  await page.getByText("The past shopper on the left chose plaza <b>.").waitFor();
  await expect.poll(firstRow, SLOWLY).toContain("plaza <b>");

  await openScreen(page, "Flowchart");
  await button("What did shoppers like this one choose?").click();
  await page.getByText("3 products on sale fit.").waitFor();
  await choose("Add a fact", "Income");
  await page.keyboard.type("90,000");
  expect(await page.getByLabel("Income", { exact: true }).inputValue()).toBe("90,000");
  await button("Remove Income").click();
  await choose("Add a fact", "Terrain");
  await choose("Terrain", "hills");
  await expect.poll(firstRow, SLOWLY).toContain("ridge <b>");

  await choose("Add a wish", "Price");
  await page.keyboard.type("100");
  await button("1 product if you go up to $400").click();
  await expect.poll(firstRow, SLOWLY).toContain("plaza");
  expect(await page.getByLabel("Price to").inputValue()).toBe("$400");
  await page.getByLabel("Price to").clear();
  await page.getByLabel("Price to").pressSequentially("1,500");
  expect(await page.getByLabel("Price to").inputValue()).toBe("$1,500");
  await page.getByLabel("Price from").fill("2000");
  await page.getByText("The range is backwards").waitFor();
  await button("Remove Price").click();
  await expect.poll(firstRow, SLOWLY).toContain("ridge");
  await isAccessible();

  await tab("Similar cases");
  const firstBar = () => page.getByRole("tabpanel").getByRole("img").first().getAttribute("aria-label");
  expect(await firstBar()).toContain("Are like this shopper");
  await page.getByRole("slider", { name: "Are like this shopper" }).press("Home");
  await expect.poll(firstBar, SLOWLY).not.toContain("Are like this shopper");
  await expect.poll(() => describeCases({ path }, quietly).weights.shopper, SLOWLY).toBe(0);
  await button("Reset").click();
  await expect.poll(firstBar, SLOWLY).toContain("Are like this shopper");
  await page.emulateMedia({ colorScheme: "dark" });
  await isAccessible();

  for (const number of [1, 50]) await page.getByLabel(`Case ${number}`, { exact: true }).check();
  await button("Side by side").click();
  await page.getByRole("row", { name: /^Terrain hills \w+ Different/ }).waitFor();
  await page.keyboard.press("Escape");
  await tab("What matters");
  await page.getByText("all features count the same").waitFor();
  await tab("Heat map");
  expect(await page.getByRole("tabpanel").getByRole("button").count()).toBe(20 * 19);
  await button("Find the best weights").click();
  await page.getByText("Tried on 76 past cases.").waitFor();

  await tab("What to suggest");
  await button("Revise and keep…").first().click();
  const dialog = page.getByRole("dialog");
  await button("Take out helmet").click();
  await dialog.getByRole("combobox").fill("bell");
  await page.getByRole("option", { name: "bell" }).click();
  await dialog.getByRole("radio", { name: "5 stars" }).last().press("Space");
  await dialog.getByText("The whole bag: 4.5 of 5").waitFor();
  await button("Keep as a case").click();
  await page.getByRole("group", { name: "Bag of case 1", exact: true }).getByText("bell <b>").waitFor();

  await button("Find a past case…").click();
  await dialog.getByRole("textbox").fill("s3");
  await button("Delete everything about this shopper…").click();
  await dialog.getByText("1 order (o3) and 0 reviews").waitFor();
  await button("Delete for good").click();
  await page.getByText("It is deleted").waitFor();
  expect(summarise(path).counts).toMatchObject({ shoppers: 75, orders: 75, cases: 76 });
});
