import { expect, test } from "vitest";
import { sizedCopies } from "../../src/widget/shopify.ts";
import { variantsCalled } from "../../src/widget/shopifyProducts.ts";
import { accessibilityFaults } from "../support/browser.ts";
import { standInShopify, standInWooCommerce } from "../support/standIns.ts";
import { coatFinder, filesOf, HIKER, listed, openPage, press, recordEvents, SIZES } from "./coatFinder.ts";

const { products, offers } = coatFinder();
const variants = offers.map((_, offer) => SIZES[offer % 2]);
const SHOPIFY = { platform: "shopify", cart: true, variants, budgets: [[3, [100, 0]]] };
const card = (page, id) => page.locator(`[data-product=${id}]`);

/** The shop as it was exported. Variant ids are 100 and up, in the order of the offers. */
function liveProducts() {
  const live = offers.map(({ product, price }, offer) => ({
    product,
    id: 100 + offer,
    options: [variants[offer]],
    price: 100 * price,
  }));
  return Object.fromEntries(products.map(({ id }, index) => [id, live.filter(({ product }) => product === index)]));
}

async function openShopify(live, options) {
  const files = filesOf(coatFinder({ extras: SHOPIFY }), { head: `<script src="/shopify.js"></script>` });
  const shop = await standInShopify(files, live, {
    headers: { "Content-Security-Policy": "default-src 'self'" },
    ...options,
  });
  return { shop, page: await openPage(shop.origin) };
}

test("on Shopify, results have the live price, and the variant that fits goes in the cart", async () => {
  const live = liveProducts();
  live.fir[1].price = 5550;
  const { shop, page } = await openShopify(live, { root: "/fr/", currency: "EUR" });
  const events = await recordEvents(page);
  await page.getByText("Question 1").waitFor();
  expect(shop.requests.join()).not.toContain("products");
  await press(page, ...HIKER, "Add to cart: The fir");
  expect(await page.getByRole("link", { name: "Added. View cart" }).getAttribute("href")).toBe("/fr/cart");
  expect(shop.cart.items).toEqual([{ id: 111, quantity: 1 }]);
  expect(events.at(-1)).toMatchObject({ name: "cart", products: [{ id: "fir", price: 55.5, variant: 111 }] });
  expect(await card(page, "fir").locator(".price").textContent()).toBe("€55.50");
  expect(await page.getByRole("link", { name: "The fir" }).getAttribute("href")).toBe("/fr/products/fir?variant=111");
  expect(shop.requests.filter((request) => request.endsWith("fir.js"))).toHaveLength(1);
  expect(await accessibilityFaults(page)).toEqual([]);

  live.alder[1].available = false;
  await press(page, "Add to cart: The alder");
  await card(page, "alder").getByText("could not be added").waitFor();
  expect(events.filter(({ name }) => name === "cart")).toHaveLength(1);
});

test("where several variants fit, the shopper must choose", async () => {
  const { shop, page } = await openShopify(liveProducts());
  await press(page, "Hiking", "Not sure", "Waterproof", "Next", "Under $100", "Add to cart: The fir");
  await card(page, "fir").getByRole("combobox").selectOption("S");
  await press(page, "Add to cart: The fir");
  await page.getByText("Added.").waitFor();
  expect(shop.cart.items).toEqual([{ id: 110, quantity: 1 }]);
});

test("what is sold out in the shopper's size, deleted or now past the budget is dropped", async () => {
  const live = liveProducts();
  live.fir[1].available = false;
  live.birch[1].price = 10_000;
  delete live.dune;
  // Its M is past the 250 variants that Shopify lists, so it is not known to be gone.
  live.alder = Array.from({ length: 250 }, (_, at) => ({ ...live.alder[0], id: at, options: [at ? `${at}` : "S"] }));
  const { page } = await openShopify(live);
  await press(page, ...HIKER);
  await expect.poll(() => listed(page)).toEqual(["alder"]);
  await press(page, "Change your answer: What size? M", "S");
  await expect.poll(() => listed(page)).toEqual(["fir", "alder", "birch"]);
});

test("when nothing is left, the closest matches say what they do without", async () => {
  const live = liveProducts();
  for (const id of ["alder", "birch", "dune", "fir", "elm"]) live[id][1].available = false;
  const { page } = await openShopify(live);
  await press(page, ...HIKER);
  await page.getByText("Nothing fits all of your answers").waitFor();
  await expect
    .poll(() => page.getByRole("heading", { level: 3 }).allTextContents())
    .toEqual(["1 product without: Under $100", "4 products without: What size? M"]);
  expect(await listed(page)).toEqual(["cedar", "fir", "alder", "birch", "dune"]);
  expect(await card(page, "cedar").innerText()).not.toContain("Under $100");
  expect(await accessibilityFaults(page)).toEqual([]);
});

test.each([
  ["fails", 500],
  ["finds nothing at all", 404],
  ["answers with nothing", 200],
])("a live check that %s leaves the results as exported", async (_, status) => {
  const { shop, page } = await openShopify(liveProducts());
  shop.failWith = status;
  await press(page, ...HIKER);
  await page.waitForFunction(() =>
    performance.getEntriesByType("resource").some(({ name }) => name.endsWith("/dune.js")),
  );
  expect(await listed(page)).toEqual(["fir", "alder", "birch", "dune"]);
  expect(await page.getByRole("button", { name: /Add to cart/ }).count()).toBe(0);
});

test("options that the shop has translated drop nothing, and the shopper chooses among them", async () => {
  const live = liveProducts();
  for (const variant of Object.values(live).flat()) variant.options = [`Taille ${variant.id}`];
  const { page } = await openShopify(live);
  await press(page, ...HIKER);
  await card(page, "fir").getByRole("combobox").selectOption("Taille 111");
  expect(await listed(page)).toEqual(["fir", "alder", "birch", "dune"]);
});

test("a preview offers the cart, but calls no shop and leaves the address alone", async () => {
  const files = filesOf({}, { head: `<script src="/shopify.js"></script>`, body: "<asktree-finder></asktree-finder>" });
  const shop = await standInShopify(files, liveProducts());
  const page = await openPage(shop.origin);
  await page
    .locator("asktree-finder")
    .evaluate((finder, bundle) => finder.show(bundle, [[0], [1]]), coatFinder({ extras: SHOPIFY }));
  await press(page, ...HIKER.slice(2), "Add to cart: The fir");
  await page.getByText("Added.").waitFor();
  await page.getByRole("link", { name: "The fir" }).click();
  expect(shop.requests.join()).not.toMatch(/products|cart/);
  expect(await page.evaluate(() => [location.href, history.state])).toEqual([`${shop.origin}/`, null]);
});

test("a companion from outside the finder can be bought, unless a rule bars one of its variants", async () => {
  const ids = ["wax", "hat"];
  const companions = {
    bags: [[], [], [], [], [], [6, 7]],
    alike: [],
    products: ids.map((id) => ({ id, name: id, url: `/products/${id}` })),
    offers: ids.map((_, product) => ({ product, price: 9 })),
    rules: [],
    limited: ["wax"],
  };
  const files = filesOf(coatFinder({ extras: SHOPIFY, companions }), { head: `<script src="/shopify.js"></script>` });
  const live = { ...liveProducts(), wax: [{ id: 1, price: 900 }], hat: [{ id: 2, price: 900 }] };
  const page = await openPage((await standInShopify(files, live)).origin);
  await press(page, ...HIKER, "Add to cart: hat");
  await page.getByRole("link", { name: "Added. View cart" }).waitFor();
  expect(await card(page, "wax").innerText()).toBe("wax\n$9");
});

test("on WooCommerce without its Store API, the cart's own link is followed once the page's listeners have finished", async () => {
  const cartIds = offers.map(({ product }, offer) => (product === 0 ? 0 : 500 + offer));
  const shop = await standInWooCommerce(
    filesOf(coatFinder({ extras: { platform: "woocommerce", cart: true, variants, cartIds } })),
    { storeApi: false },
  );
  const page = await openPage(shop.origin);
  await page.evaluate(() =>
    document.addEventListener("asktree-cart", ({ detail }) =>
      detail.waitUntil(fetch("/first").then(() => fetch("/second"))),
    ),
  );
  await press(page, ...HIKER);
  await page.getByRole("button", { name: "Add to cart: The fir" }).waitFor();
  expect(await card(page, "alder").getByRole("button").count()).toBe(0);
  await press(page, "Add to cart: The fir");
  await page.waitForURL("**/cart/?add-to-cart=511&quantity=1");
  expect(shop.cart).toEqual([{ id: 511, quantity: 1 }]);
  expect(shop.requests.filter((request) => /second|add-to/.test(request))).toEqual([
    "GET /second",
    "GET /cart/?add-to-cart=511&quantity=1",
  ]);
});

test("a market has one currency and its own links, the theme's cart is used, and a subscription is only linked", async () => {
  const live = liveProducts();
  for (const variant of Object.values(live).flat()) variant.price *= 150;
  live.birch[1].price = 1_500_100;
  live.alder[1].plan = true;
  const { page } = await openShopify(live, { root: "/ja-jp/", currency: "JPY", rate: "150.0" });
  await expect
    .poll(() => page.locator(".price").allTextContents())
    .toEqual(["¥12,000", "¥13,500", "¥22,500", "¥10,500"]);
  await page.evaluate(() => (Shopify.actions = { updateCart: async (change) => (window.change = change) }));
  await press(page, ...HIKER.slice(0, -1), "Under ¥15,000", "Add to cart: The fir");
  await page.getByText("Added.").waitFor();
  expect(await page.evaluate(() => window.change.lines)).toEqual([
    { merchandiseId: "gid://shopify/ProductVariant/111", quantity: 1 },
  ]);
  await expect.poll(() => listed(page)).toEqual(["fir", "alder", "dune"]);
  await expect
    .poll(() => card(page, "alder").getByRole("link").getAttribute("href"))
    .toBe("/ja-jp/products/alder?variant=101");
  expect(await card(page, "alder").getByRole("button").count()).toBe(0);
  expect(await page.locator(".finder").innerText()).not.toContain("$");
});

test.each([
  ["amalfi-teal / M", ["M", "Amalfi Teal"]],
  ["Redondo 1 / M", ["Redondo", "M"]],
  ["Marron black white / M", ["Marrón, Black / White", "M"]],
  ["S+ / M", ["S+", "M"]],
  ["Redondo / L", undefined],
])("the exported variant %s is the shop's %j", (title, options) => {
  const live = [
    ["M", "Amalfi Teal"],
    ["Redondo", "M"],
    ["Marrón, Black / White", "M"],
    ["S", "M"],
    ["S+", "M"],
  ];
  const found = variantsCalled(
    title,
    live.map((each) => ({ options: each })),
  );
  expect(found).toEqual(options ? [{ options }] : []);
});

test("only pictures on Shopify's CDN that have no size yet are asked for at one", () => {
  expect(sizedCopies("https://cdn.shopify.com/s/files/a.jpg?v=3").srcset).toContain("a.jpg?v=3&width=480 480w");
  expect(sizedCopies("https://shop.example/cdn/shop/files/a.jpg").srcset).toContain("a.jpg?width=240 240w");
  for (const address of ["https://cdn.shopify.com/a.jpg?width=90", "https://shop.example/a.jpg"])
    expect(sizedCopies(address)).toBeUndefined();
});
