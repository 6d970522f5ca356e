import { join } from "node:path";
import { expect, test } from "vitest";
import { accessibilityFaults, dropFiles, openApp } from "../support/browser.ts";
import { scratchFolder, writeTables } from "../support/files.ts";
import { query } from "../support/project.ts";
import { typicalShop } from "../support/typicalShop.ts";

async function newProject() {
  const { page, home } = await openApp();
  await page.getByRole("button", { name: "New project" }).click();
  await page.getByLabel("Name").fill("Shop");
  await page.getByRole("button", { name: "Create project" }).click();
  return {
    page,
    stored: (sql) => query(join(home, "Projects/Shop.asktree"), sql),
    drop: (tables) => dropFiles(page.getByText(/^Drop .* here/), Object.values(writeTables(scratchFolder(), tables))),
    report: page.getByRole("region", { name: "Import report" }),
  };
}

test("a typical shop's exports go in with one drop, and the next ones show their changes first", async () => {
  const { page, stored, drop, report } = await newProject();
  const { files, truth } = typicalShop();
  await drop(files);
  const text = await report.textContent();
  expect(text).toContain("280 products");
  expect(text).toContain(`${truth.orders.toLocaleString("en")} orders`);
  expect(text).toContain(`${truth.reviews.toLocaleString("en")} reviews`);
  await page.getByText(/Prices are shown like \$/).waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);

  const [{ Handle: dropped, Title: title }] = files.products;
  await drop({ products: files.products.filter(({ Handle }) => Handle !== dropped) });
  await page.getByRole("dialog").getByText(`Gone: ${title}.`).waitFor();
  const gone = () => stored("SELECT id FROM products WHERE status = 'gone'");
  expect(gone()).toEqual([]);
  await page.getByRole("button", { name: "Apply changes" }).click();
  await report.getByText("1 gone").waitFor();
  expect(gone()).toEqual([[dropped]]);
});

test("hand-made sheets are mapped once, and an ambiguous name is resolved once", async () => {
  const { page, stored, drop, report } = await newProject();
  const products = "Artikelnummer;Bezeichnung;VK\nA1;Zelt;1.299,00\nA2;Zelt;89,50\nB1;Kocher;40,00\n";
  await drop({ products });
  const preview = page.getByRole("region", { name: "Preview" });
  await page.getByLabel("What VK means").selectOption("price");
  await preview.getByText("1,299").waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByRole("button", { name: "Use these columns" }).click();
  await report.getByText("3 new").waitFor();
  await page.getByRole("combobox", { name: "Currency" }).click();
  await page.getByRole("option", { name: /EUR/ }).click();
  await page.getByText("Prices are shown like €1,299.").waitFor();

  await drop({ sales: "Order number,Item\n1,Zelt\n2,Kocher\n" });
  await page.getByRole("button", { name: "Use these columns" }).click();
  await page.getByRole("button", { name: "Apply changes" }).click();
  await report.getByRole("button", { name: "Match 1 name" }).click();
  await page.getByRole("combobox", { name: "Product for Zelt" }).click();
  await page.getByRole("option", { name: /A2/ }).click();
  await page.getByRole("button", { name: "Save and import" }).click();
  await report.getByText("2 orders").waitFor();

  await drop({ products, later: "Order number,Item\n3,Zelt\n" });
  await page.getByRole("button", { name: "Apply changes" }).click();
  await report.getByText("later.csv").waitFor();
  expect(stored(`SELECT id FROM order_lines JOIN products ON product = row ORDER BY 1`).flat()).toEqual([
    "A2",
    "A2",
    "B1",
  ]);
});
