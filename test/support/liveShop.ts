import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Hono } from "hono";
import { expect } from "vitest";
import { asktree } from "./commandLine.ts";
import { scratchFolder } from "./files.ts";
import { standInShopify, standInSite } from "./standIns.ts";
import { tentShop } from "./tentShop.ts";

/** The made-up tent shop, with Shopify's product addresses. */
export function linkedTentShop(shoppers) {
  const { products, ...history } = tentShop(shoppers);
  return {
    ...history,
    products: products.map((product) => ({ ...product, price: 90, url: `/products/${product.product_id}` })),
  };
}

/** Another site, which keeps each request as a line of a log. */
export async function collector() {
  const lines = [];
  const routes = new Hono();
  routes.post("/visits", async (c) => {
    lines.push(JSON.stringify({ headers: c.req.header(), body: await c.req.text() }));
    return c.body(null, 204);
  });
  return { address: `${(await standInSite({}, { routes })).origin}/visits`, lines };
}

/** Exports the finder, and serves it on a page of a Shopify stand-in. */
export function liveShop(path, products) {
  const folder = join(scratchFolder(), "finder");
  expect(asktree("export", path, "--approve", "--out", folder)).toMatchObject({ status: 0 });
  const files = Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]));
  files["index.html"] =
    `<!doctype html><script src="shopify.js"></script><script src="asktree.js"></script><asktree-finder src="finder.js"></asktree-finder>`;
  const variants = products.map(({ product_id }, index) => [product_id, [{ id: index + 1, price: 9000 }]]);
  return standInShopify(files, Object.fromEntries(variants));
}

/** Presses a button of the finder, and waits until it has moved on. */
export async function press(page, name) {
  const moved = await page.evaluateHandle(() => ({
    done: new Promise((resolve) => addEventListener("asktree-change", resolve, { once: true })),
  }));
  await page.getByRole("button", { name, exact: true }).click();
  await moved.evaluate(({ done }) => done.then(() => null));
}
