import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { expect, test } from "vitest";
import { exportFinder } from "../../src/main/usecases/exportFinder.ts";
import { accessibilityFaults, newPage, serveFolder, shownProducts } from "../support/browser.ts";
import { scratchFolder } from "../support/files.ts";
import { trained } from "../support/project.ts";
import { tentShop } from "../support/tentShop.ts";

async function exported(tables, settings) {
  const folder = scratchFolder();
  const { path } = await trained(tables, settings);
  exportFinder({ path, approve: true }, folder);
  const read = () =>
    readdirSync(folder)
      .map((name) => readFileSync(join(folder, name), "utf8"))
      .join();
  return { path, folder, read };
}

test("a shop's text stays text, on a page with a strict policy and another encoding", async () => {
  const name = `</script><img src=x onerror="document.title='run'"> Zelt für 2 ⛺`;
  const shop = tentShop();
  const products = shop.products.map((product) => ({
    ...product,
    name,
    url: "javascript:alert(1)",
    price: "1.299,50 €",
  }));
  const { folder } = await exported({ ...shop, products }, { finder: "<i>Tents</i> & tarps" });
  writeFileSync(
    join(folder, "host.htm"),
    `<script src="asktree.js"></script><asktree-finder src="finder.js"></asktree-finder>`,
  );
  const page = await newPage();
  await page.route("**/host.htm", async (route) =>
    route.fulfill({
      response: await route.fetch(),
      headers: { "Content-Type": "text/html; charset=windows-1252", "Content-Security-Policy": "default-src 'self'" },
    }),
  );
  await page.route("**/*.js", async (route) =>
    route.fulfill({ response: await route.fetch(), headers: { "Content-Type": "text/javascript" } }),
  );
  const origin = await serveFolder(folder);

  await page.goto(`${origin}/host.htm`);
  expect(await page.locator("li").first().innerText()).toBe(`${name}\n1,299.50 €`);
  expect(await page.locator("a[href], img").count()).toBe(0);
  expect(await page.locator("ol").evaluate((list) => getComputedStyle(list).display)).toBe("grid");
  await page.goto(origin);
  expect(await page.locator("h1").textContent()).toBe("<i>Tents</i> & tarps");
});

test("on a phone, by keyboard, a shopper can answer and see every product", async () => {
  const page = await newPage({ viewport: { width: 320, height: 640 } });
  await page.goto(await serveFolder((await exported(tentShop())).folder));
  await page.getByText("Question 1").waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  expect(await page.locator("h2:focus").textContent()).toBe("What is your party?");
  await page.getByRole("button", { name: "Show more" }).press("Enter");
  expect(new Set(await shownProducts(page)).size).toBe(6);
  expect(await page.getByRole("button", { name: "Show more" }).count()).toBe(0);
});

test("a bundle holds nothing private", async () => {
  const { products, shoppers, reviews } = tentShop();
  const { read } = await exported({
    products: [
      ...products.map((product) => ({
        ...product,
        cost: 7777.77,
        stock: 8888,
        status: "active",
        note: "PLANTED note",
      })),
      { product_id: "PLANTED-draft", name: "PLANTED draft", status: "draft", stock: 1 },
      { product_id: "PLANTED-out", name: "PLANTED sold out", status: "active", stock: 0 },
    ],
    shoppers: shoppers.map((shopper, index) => ({
      ...shopper,
      shopper_id: `PLANTED${shopper.shopper_id}`,
      contact: `PLANTED${shopper.season}@example.com`,
      ...(index < 4 && { season: "PLANTED rare", climate: "PLANTED rare" }),
    })),
    reviews: reviews.map((review) => ({
      ...review,
      shopper_id: `PLANTED${review.shopper_id}`,
      text: "PLANTED review",
    })),
  });
  expect(read()).toContain("winter solo tent");
  expect(read()).not.toMatch(/planted|7777|8888|shopper:|"is:/i);
});

test("an export replaces its own files with the same bytes, and never anyone else's", async () => {
  const { path, folder, read } = await exported(tentShop(50));
  writeFileSync(join(folder, "notes.txt"), "foreign");
  const before = read();
  exportFinder({ path, approve: true }, folder);
  expect(read()).toBe(before);

  const site = scratchFolder();
  writeFileSync(join(site, "index.html"), "the shop's home page");
  expect(() => exportFinder({ path, approve: true }, site)).toThrow(/index.html was not written by Asktree/);
  expect(readdirSync(site)).toEqual(["index.html"]);
});
