import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { accessibilityFaults, dropFiles, openApp } from "../support/browser.ts";
import { workbook, zip } from "../support/containers.ts";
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

/** Drags a file or folder in from the disk, which a script on the page cannot pretend. */
async function dragIn(target, path) {
  const { x, y, height } = await target.boundingBox();
  const session = await target.page().context().newCDPSession(target.page());
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: x + 10, y: y + height / 2, data });
}

test("a typical shop's exports go in with one drop of their folder, and the next ones show their changes first", async () => {
  const { page, stored, drop, report } = await newProject();
  const { files, truth } = typicalShop();
  const folder = scratchFolder();
  writeFileSync(join(folder, "logo.png"), "");
  // The desktop window refuses this way into a folder.
  await page.evaluate(() => (DataTransferItem.prototype.getAsFileSystemHandle = () => Promise.reject(new Error())));
  await dragIn(page.getByRole("heading", { name: "Add your shop's files" }), folder);
  await page.getByRole("dialog").getByText("drop them on the box").waitFor();
  await page.keyboard.press("Escape");
  await dragIn(page.getByText(/^Drop .* here/), folder);
  await page.getByText("holds no CSV").waitFor();
  mkdirSync(join(folder, "March"));
  writeTables(join(folder, "March"), files);
  await dragIn(page.getByText(/^Drop .* here/), folder);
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
  await page.getByRole("button", { name: "Match 1 name" }).click();
  await page.getByRole("combobox", { name: "Product for Zelt" }).click();
  await page.getByRole("option", { name: /A2/ }).click();
  await page.getByRole("button", { name: "Save", exact: true }).click();
  await page.getByRole("button", { name: "Matched names" }).waitFor();

  await drop({ products, later: "Order number,Item\n3,Zelt\n" });
  await page.getByRole("button", { name: "Apply changes" }).click();
  await report.getByText("later.csv").waitFor();
  expect(stored(`SELECT id FROM order_lines JOIN products ON product = row ORDER BY 1`).flat()).toEqual([
    "A2",
    "A2",
    "B1",
  ]);
});

test("a status is asked about, a match can be changed after a reload, and an import can be read again or undone", async () => {
  const { page, stored, drop, report } = await newProject();
  const click = (name) => page.getByRole("button", { name, exact: true }).click();
  const bought = () => stored("SELECT id FROM order_lines JOIN products ON product = row").flat();
  const products = Array.from({ length: 80 }, (_, at) => ({ product_id: at, name: at < 79 ? `Tent ${at}` : "Juliet" }));
  await drop({ products, orders: "order_id,product_id,status\n1,lost,Closed\n" });
  await page.getByLabel("An order that is “Closed”").selectOption("paid");
  expect(await accessibilityFaults(page)).toEqual([]);
  await click("Continue");
  await report.waitFor();

  for (const [button, name, id] of [
    ["Match 1 name", "Juliet", "79"],
    ["Matched names", "Tent 61", "61"],
  ]) {
    await page.reload();
    await click(button);
    await page.getByRole("combobox", { name: "Product for lost" }).fill(name);
    await page.getByRole("option", { name }).click();
    expect(await accessibilityFaults(page)).toEqual([]);
    await click("Save");
    await expect.poll(bought).toEqual([id]);
  }

  await drop({ feedback: "Email,Product,Stars,Date,Comment\na@example.com,Juliet,5,01/04/2026,Good\n" });
  for (const [order, date] of [
    ["day", "2026-04-01"],
    ["month", "2026-01-04"],
  ]) {
    if (order === "month") await click("Change columns");
    await page.getByLabel("How to read dates").selectOption(order);
    await page.getByRole("region", { name: "Preview" }).getByText(date).waitFor();
    await click("Use these columns");
    await click("Apply changes");
    await report.waitFor();
    expect(stored("SELECT date FROM reviews")).toEqual([[date]]);
  }
  await click("Undo the last import");
  await click("Undo the import");
  await page.getByRole("button", { name: "Undo the last import" }).waitFor({ state: "detached" });
  expect([stored("SELECT date FROM reviews"), bought()]).toEqual([[], ["61"]]);
});

test("a workbook's tab is chosen, and a part of the catalog hides the rest only when told to", async () => {
  const { page, stored, drop, report } = await newProject();
  const [header, ...rows] = [["product_id", "name"], ...["Tent", "Stove", "Mat"].map((name) => [name, name])];
  const diary = { 1: ["Day", "Rain"], 2: ["a", 1], 3: ["b", 1], 4: ["c", 1], 5: ["d", 1] };
  const buffer = zip(workbook(diary, Object.fromEntries([header, ...rows].map((row, at) => [at + 1, row]))));
  await page.getByLabel("Choose files").setInputFiles({ name: "stock.xlsx", mimeType: "application/zip", buffer });
  await page.getByLabel("Read the tab").selectOption("Tab2");
  await page.getByRole("region", { name: "Preview" }).getByText("Stove").waitFor();
  await page.getByRole("button", { name: "Use these columns" }).click();
  await report.getByText("3 new").waitFor();

  await drop({ products: "product_id,name\nTent,Big tent\n" });
  await page.getByRole("dialog").getByText("kept on sale: 2 products").waitFor();
  await page.getByRole("button", { name: "This is my whole catalog" }).click();
  await page.getByRole("dialog").getByText("2 gone").waitFor();
  await page.getByRole("button", { name: "Apply changes" }).click();
  await report.getByText("2 gone").waitFor();
  expect(stored("SELECT name FROM products WHERE status = 'active'")).toEqual([["Big tent"]]);
});
