import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { version } from "../../package.json";
import { namesOf } from "../../src/core/publish/export/slug.ts";
import { changeTracking } from "../../src/main/usecases/results.ts";
import { newPage } from "../support/browser.ts";
import { exportedFiles } from "../support/exports.ts";
import { trained } from "../support/project.ts";
import { AWKWARD, expectBothToWork, FINDERS, snippetsFor, twoFinders } from "../support/twoFinders.ts";
import { drop, results, visitsIn, wooCommerceOrders } from "../support/visits.ts";
import { programs } from "./programs.ts";
import { startWordPress } from "./wordpress.ts";

const running = programs();
let wordpress;
beforeAll(async () => (wordpress = await startWordPress(running)));
afterAll(running.stop);
afterEach(() => {
  if (wordpress.complaints().length > 0) throw new Error(wordpress.complaints().join("\n"));
});

const install = (path, finder) => wordpress.install(Object.values(exportedFiles({ path, finder, to: "wordpress" }))[0]);

/** A page that notes whatever it asks for in vain, or from elsewhere. */
async function visitor() {
  const [page, faults] = [await newPage(), []];
  await page.route(
    ({ href }) => !href.startsWith(wordpress.home),
    (route) => route.abort(),
  );
  page.on("requestfailed", (request) => request.url().startsWith(wordpress.home) || faults.push(request.url()));
  page.on("response", (response) => response.ok() || faults.push(response.url()));
  return { page, faults };
}

test("two plugins are installed from their zips and share a page, with links under the site's folder", async () => {
  const path = await twoFinders();
  const headers = [await install(path, FINDERS[0]), await install(path, FINDERS[1])];
  expect(headers).toMatchObject([{ Name: "Asktree: Tents", Version: version }, { RequiresPHP: "7.4" }]);
  const shortcodes = FINDERS.map((finder) => snippetsFor("wordpress", finder)[0]);
  const address = await wordpress.publish(...shortcodes, `[asktree_tents popup="R&amp;D's pick" lang="de"]`);

  const { page, faults } = await visitor();
  await page.setContent(headers[1].Name);
  expect(await page.locator("body").textContent()).toBe(`Asktree: ${AWKWARD}`);
  await page.goto(address);
  await expectBothToWork(page, path);
  expect(
    await page
      .locator("asktree-finder li a")
      .first()
      .evaluate(({ href }) => href),
  ).toContain(`${wordpress.home}products/`);
  await page.getByRole("button", { name: "R&D's pick" }).click();
  await page.getByRole("dialog").waitFor();
  expect(faults).toEqual([]);

  const { plugin } = namesOf(FINDERS[0]);
  const alone = await fetch(`${wordpress.home}wp-content/plugins/${plugin}/${plugin}.php`);
  expect([alone.status, await alone.text()]).toEqual([200, ""]);
  const source = () => page.locator("asktree-finder").first().getAttribute("src");
  const before = await source();
  appendFileSync(join(wordpress.root, `wp-content/plugins/${plugin}/finder.js`), "// Next month's");
  await page.reload();
  expect(await source()).not.toBe(before);
});

/** A made-up WooCommerce catalog, whose finder asks one question. */
async function wooCommerceShop(finder) {
  const products = ["Mugs", "Caps"].flatMap((Categories, kind) =>
    [1, 2, 3, 4, 5, 6].map((at) => {
      const ID = 100 + 10 * kind + at;
      return { ID, Type: "simple", Name: `${Categories} ${ID}`, Categories, "Regular price": 10 };
    }),
  );
  await wordpress.run(`update_option('woocommerce', true); delete_option('cart');`);
  return (await trained({ products }, { finder })).path;
}

async function addCap(page) {
  await page.getByRole("button", { name: "Caps", exact: true }).click();
  await page.getByRole("button", { name: "Add to cart: Caps 111" }).click();
  return page.getByRole("link", { name: "Added. View cart" }).getAttribute("href");
}

async function checkOut(page, how = "") {
  return (await page.request.post(`${wordpress.home}wp-json/wc/store/v1/checkout?${how}`)).json();
}

test("with its script moved to a cache, the finder fills the cart in place, and by default keeps nothing", async () => {
  await install(await wooCommerceShop("Gifts"), "Gifts");
  const address = `${await wordpress.publish("[asktree_gifts]")}?optimized`;
  const { page, faults } = await visitor();
  await page.goto(address);
  await page.evaluate(() => wp_set_consent("statistics", "allow"));
  expect(await page.locator("script[src*='/cache/asktree-gifts']").count()).toBe(1);
  expect(await addCap(page)).toBe(`${wordpress.home}basket/`);
  expect([page.url(), await page.title()]).toEqual([address, "Cart redrawn"]);
  expect(await wordpress.run(`return get_option('cart');`)).toEqual([{ id: 111, quantity: 1 }]);
  expect(await page.evaluate(() => document.cookie)).not.toContain("asktree");
  expect(faults.filter((url) => !url.includes("/cache/"))).toEqual([]);
});

test("with consent, an order carries its answers from either checkout to the results, and the next order does not", async () => {
  const path = await wooCommerceShop("Presents");
  await install(path, "Presents");
  changeTracking({ path }, { cart: true });
  await install(path, "Presents");
  const { page } = await visitor();
  // A page's cookie reaches the browser's jar, from which the checkout is sent, a moment after it is written.
  const jar = () =>
    expect.poll(async () => (await page.context().cookies()).map((each) => `${each.name}=${each.value}`).join());
  async function consent(value) {
    await page.evaluate((given) => wp_set_consent("statistics", given), value);
    await jar().toContain(`wp_consent_statistics=${value}`);
  }
  const carried = async () => (await checkOut(page)).field;
  await page.goto(await wordpress.publish("[asktree_presents]"));
  await addCap(page);
  expect(await page.context().cookies()).toEqual([]);
  await consent("allow");
  await jar().toContain("_asktree_");

  const order = await checkOut(page);
  expect(await checkOut(page, "classic")).toEqual(order);
  expect(order.analytics).toEqual({ Status: "completed", asktree: order.field });
  await drop(path, [wooCommerceOrders(1, "Caps 111", order).WebToffee]);
  expect(results(path).earnings.finder).toMatchObject({ orders: 1, revenue: 100 });
  expect(visitsIn(path)).toMatchObject([{ turns: [{ chosen: [expect.stringMatching(/caps/i)] }] }]);

  await page.goto(wordpress.home);
  await consent("deny");
  expect(await carried()).toBe("");
  await consent("allow");
  expect(await carried()).toBe(order.field);
  await page.goto(`${wordpress.home}?order-received`);
  expect(await carried()).toBe("");
});

test("only reports reach an order, and once, though two plugins look for them", async () => {
  for (const finder of ["One", "Two"]) {
    const path = await wooCommerceShop(finder);
    changeTracking({ path }, { cart: true });
    await install(path, finder);
  }
  const reports = Array.from({ length: 30 }, (_, at) => `at1.abcd1234.0123456789abcd.${at}.w0C.zzzz`);
  const cookies = {
    wp_consent_statistics: "allow",
    _asktree_1: `=1+1 <b>bold</b> ${reports[0]} ${reports[1]}" ${reports[2]}\n`,
    "_asktree_2[]": reports[3],
    _asktree_other: reports[4],
    7: reports[4],
    _asktree_1_test: reports.slice(5).join(" "),
  };
  const Cookie = Object.entries(cookies)
    .map(([name, value]) => `${name}=${encodeURIComponent(value)}`)
    .join("; ");
  const reply = await fetch(`${wordpress.home}wp-json/wc/store/v1/checkout`, { method: "POST", headers: { Cookie } });
  const field = [reports[0], ...reports.slice(5, 24)].join(" ");
  expect(await reply.json()).toMatchObject({ field, notes: [expect.stringContaining(field)] });
});
