import { expect, test } from "vitest";
import { newPage } from "../support/browser.ts";
import { collector, linkedTentShop, liveShop, press } from "../support/liveShop.ts";
import { trained } from "../support/project.ts";
import { drop, results, shopifyOrder, visitsIn } from "../support/visits.ts";
import { changeTracking } from "../../src/main/usecases/results.ts";

const tables = linkedTentShop(300);
const kept = (page) =>
  page.evaluate(() => [document.cookie, ...Object.keys(localStorage), ...Object.keys(sessionStorage)]);
const chosen = ({ turns }) => turns.map((turn) => turn.chosen);

async function open(choices) {
  const { path } = await trained(tables);
  if (choices) changeTracking({ path }, choices);
  return { path, shop: await liveShop(path, tables.products), page: await newPage() };
}

test("by default a finder sends nothing, keeps nothing and loads no reporting code", async () => {
  const { shop, page } = await open();
  await page.goto(shop.origin);
  await press(page, "Wintery");
  expect(await kept(page)).toEqual([""]);
  expect(await page.evaluate(() => window.dataLayer)).toBeUndefined();
  expect(shop.requests.filter((request) => /POST|tracking/.test(request))).toEqual([]);
});

test("GA4 gets reports that fit its limit, by either tag, and a look at a product and back is one visit", async () => {
  const { path, shop, page } = await open({ ga4: true });
  const layer = () => page.evaluate(() => window.dataLayer);
  await page.goto(shop.origin);
  for (const name of ["Summery", "Back", "Wintery", "1"]) await press(page, name);
  await page.evaluate(() => addEventListener("click", (event) => event.preventDefault()));
  await page.getByRole("link", { name: "winter solo tent" }).click();
  const pushed = await layer();
  expect(pushed.at(-1)).toMatchObject({
    event: "select_item",
    ecommerce: { items: [{ item_id: "winter-solo", index: 0 }] },
  });
  expect(pushed.map(({ event }) => event)).toContain("view_item_list");

  await page.addInitScript(() => (window.gtag = (...words) => (window.dataLayer ??= []).push(words)));
  await page.goto(`${shop.origin}/products/winter-solo`);
  await page.goto(shop.origin);
  await page.evaluate(() => (window.Shopify = { analytics: { publish: (...words) => (window.published = words) } }));
  await press(page, "Monsoony");
  const tagged = await layer();
  expect(tagged).toEqual([["event", "asktree", { asktree_event: "answer", asktree_report: expect.any(String) }]]);
  // A tag inside one of Shopify's custom pixels hears only this.
  expect(await page.evaluate(() => window.published)).toEqual(["asktree:asktree", tagged[0][2]]);

  const reports = [...pushed, tagged[0][2]].flatMap(({ asktree_report }) => asktree_report ?? []);
  expect(Math.max(...reports.map(({ length }) => length))).toBeLessThanOrEqual(100);
  await drop(
    path,
    reports.map((asktree) => ({ asktree })),
  );
  expect(visitsIn(path).map((visit) => [chosen(visit), visit.clicked])).toEqual([[[["is:monsoony"]], ["winter-solo"]]]);
  expect(shop.requests.filter((request) => request.startsWith("POST"))).toEqual([]);
});

test("in an A/B test a shopper keeps one side, and both sides report without a touch", async () => {
  const log = await collector();
  const { path, shop } = await open({ beacon: log.address, cart: true, test: {} });
  const orders = [];
  for (const side of [0, 1]) {
    // The first id is drawn to fall on this side, and any later one would fall on the other.
    const context = (await newPage()).context();
    await context.addInitScript(
      (first) => (crypto.getRandomValues = (values) => values.fill(localStorage.length ? 3 - first : first)),
      side,
    );
    for (const _ of ["first visit", "another day"]) {
      shop.cart.attributes = {};
      const tab = await context.newPage();
      await tab.goto(shop.origin);
      await expect.poll(() => shop.cart.attributes["_asktree_1_test"]).toBeDefined();
      await expect.poll(() => tab.getByRole("button", { name: "Wintery" }).count()).toBe(1 - side);
    }
    expect(await context.cookies()).toEqual([]);
    orders.push(shopifyOrder(side, "winter solo tent", shop.cart.attributes["_asktree_1_test"]));
  }
  await expect.poll(() => log.lines.filter((line) => line.includes('\\"page')).length).toBe(4);
  await drop(path, log.lines.join("\n"), orders);
  const sides = ["The current finder", "No finder"].map((name) => ({ name, shoppers: 1, successes: 1 }));
  expect(results(path)).toMatchObject({ earnings: null, tests: [{ outcome: "too-few", sides }] });
});

test("in an A/B test, a look at the page in a new tab leaves the order the finder's", async () => {
  const { path, shop, page } = await open({ cart: true, test: {} });
  await page.context().addInitScript(() => (crypto.getRandomValues = (values) => values.fill(0)));
  await page.goto(shop.origin);
  await press(page, "Wintery");
  await expect.poll(() => Object.keys(shop.cart.attributes)).toHaveLength(2);
  delete shop.cart.attributes["_asktree_1_test"];
  await (await page.context().newPage()).goto(shop.origin);
  await expect.poll(() => Object.keys(shop.cart.attributes)).toHaveLength(2);
  const notes = Object.entries(shop.cart.attributes).map((note) => note.join(": "));
  await drop(path, [shopifyOrder(1, "winter solo tent", "", { "Note Attributes": notes.join("\n") })]);
  expect(results(path)).toMatchObject({
    earnings: { finder: { orders: 1, revenue: 100 } },
    tests: [{ sides: [{ successes: 1 }, { successes: 0 }] }],
  });
});

test("where storage is blocked and the collector is down, the finder still works", async () => {
  const log = await collector();
  const { shop, page } = await open({ beacon: log.address });
  await page.route(log.address, (route) => route.abort());
  await page.addInitScript(() => {
    Storage.prototype.getItem = Storage.prototype.setItem = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
  });
  await page.goto(shop.origin);
  for (const name of ["Wintery", "1"]) await press(page, name);
  expect(await page.locator("[data-product]").first().getAttribute("data-product")).toBe("winter-solo");
});
