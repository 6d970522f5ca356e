import { existsSync, readFileSync } from "node:fs";
import { Hono } from "hono";
import { describe, expect, test } from "vitest";
import { range } from "../../src/core/lib/numbers.ts";
import { readShopAt } from "../../src/main/sources/readShop.ts";
import { isSameSite } from "../../src/main/sources/site.ts";
import { readProject } from "../../src/main/store/project.ts";
import { readCartProducts, readFacts } from "../../src/main/store/shop.ts";
import { openFinder } from "../../src/main/usecases/finder.ts";
import { importFiles, unpackAndImport } from "../../src/main/usecases/importFiles.ts";
import { summarise } from "../../src/main/usecases/summary.ts";
import { train } from "../../src/main/usecases/train.ts";
import { rank } from "../../src/walk/rank.ts";
import { walk } from "../../src/walk/walk.ts";
import { catalogAt } from "../support/catalog.ts";
import { asktreeAlongside } from "../support/commandLine.ts";
import { bytesOf } from "../support/files.ts";
import { importTables, newPath, projectOf, query, quietly } from "../support/project.ts";
import { serveSite, shopifyProducts, shopifySite, wooProduct, wooSite } from "../support/storefronts.ts";

const HURRIED = { gap: 0, timeout: 60_000 };

async function read({ address }, path = newPath(), pace = HURRIED) {
  const report = importFiles({ path, files: await readShopAt(address, quietly, pace) }, quietly);
  return { path, report, catalog: catalogAt(path) };
}

const signAt = (path) => readProject(path, readFacts).currency.before;
const isApi = (c) => c.req.path.startsWith("/api/");
const answer = (status, headers = {}) => new Response("", { status, headers });

describe("a Shopify shop", () => {
  test("gives every page, with pictures, currency, collections and best-sellers, from any of its addresses", async () => {
    const products = shopifyProducts(260);
    products[5].collections = range(40).map((at) => `Edit ${at}`);
    products[6].isGiftCard = true;
    const { address, requests } = await serveSite(shopifySite(products));
    const { path, catalog } = await read({ address: `${address}/collections/all?sort_by=price` });

    expect(summarise(path)).toMatchObject({ address, counts: { products: 260, sellable: 258, variants: 520 } });
    expect(catalog["item-259"]).toMatchObject({ name: "Item 259", url: "/products/item-259", image: "/259.jpg" });
    expect(catalog["item-259"].attributes).toEqual({
      type: "Tents",
      vendor: "Corrie",
      tags: "camping|new in",
      description: "Light & strong",
      collections: "Winter",
      "sales rank": "1",
    });
    expect(catalog["item-5"].attributes.collections.split("|")).toHaveLength(40);
    expect(signAt(path)).toBe("€");
    expect(requests.filter(({ agent }) => !agent.startsWith("Asktree/"))).toEqual([]);
  });

  test("ranks its best-sellers first while there are no orders, and never asks about that", async () => {
    const { path } = await read(await serveSite(shopifySite(shopifyProducts(30))));
    await train({ path }, quietly);
    const { bundle, fit } = openFinder({ path });
    const [best] = rank(bundle, walk(bundle, []), 1);
    expect(Number(catalogAt(path)[bundle.products[best].id].attributes["sales rank"])).toBeLessThan(4);
    expect(fit.questions.map(({ filter }) => filter?.facet)).not.toContain("sales rank");
  });

  test("adds to what files gave, and a later file keeps what it gave", async () => {
    const rows = range(10).map((at) => ({
      Handle: `item-${at}`,
      Title: `Old ${at}`,
      Type: "Shelter",
      Status: at === 9 ? "draft" : "active",
      "Option1 Name": "Size",
      "Option1 Value": "S",
      "Variant SKU": `K${at}`,
      "Variant Price": 5,
      "Season (product.metafields.shopify.season)": "spring",
    }));
    const path = projectOf({ products: rows, orders: "order_id,product_id\n1,item-1\n2,item-8\n" });
    const products = shopifyProducts(8);
    products[1].product_type = "";
    const site = await serveSite(shopifySite(products));
    const { catalog } = await read(site, path);

    expect(catalog["item-1"]).toMatchObject({
      name: "Item 1",
      variants: [{ id: "L" }, { id: "S", sku: "K1", price: 20 }],
      attributes: { Season: "Spring", type: "Shelter" },
    });
    expect([catalog["item-8"].status, catalog["item-9"].status]).toEqual(["gone", "draft"]);
    expect(summarise(path).counts.orders).toBe(2);
    const before = readFileSync(path);
    await read(site, path);
    expect(readFileSync(path).equals(before)).toBe(true);

    importTables(path, { products: rows });
    expect(catalogAt(path)["item-7"].attributes).toMatchObject({ collections: "Winter", "sales rank": "1" });
  });

  test("does without its API, and keeps the collections that it had", async () => {
    const products = shopifyProducts(4);
    const broken = await serveSite(shopifySite(products), (c) =>
      isApi(c) ? c.json({ data: null, errors: [{ message: "Throttled" }] }) : undefined,
    );
    const alone = await read(broken);
    expect(alone.report[0].notes.join(" ")).toContain("Collections and best-sellers were not read");
    expect(signAt(alone.path)).toBe("£");

    const { path } = await read(await serveSite(shopifySite(products)));
    expect((await read(broken, path)).catalog["item-3"].attributes.collections).toBe("Winter");
  });

  test("is read through its API if it has no products.json", async () => {
    const products = shopifyProducts(25);
    products[1].variants = range(30).map((at) => ({ ...products[1].variants[0], option1: `${at}` }));
    const site = await serveSite(shopifySite(products), (c) => (isApi(c) ? undefined : answer(404)));
    const { path, catalog } = await read(site);
    expect(summarise(path).counts).toMatchObject({ products: 25, variants: 78 });
    expect(catalog["item-24"]).toMatchObject({ image: "/24.jpg", attributes: { "sales rank": "1", type: "Stoves" } });
  });

  test("is refused for a project that has none of its products", async () => {
    const path = projectOf({ products: "product_id,name\n1,Kettle\n2,Mug\n" });
    await expect(read(await serveSite(shopifySite(shopifyProducts(3))), path)).rejects.toThrow(/none of this project/);
  });

  test("is imported by the command line, at a request a second", async () => {
    const { address, requests } = await serveSite(shopifySite(shopifyProducts(3)));
    const { stderr } = await asktreeAlongside("import", newPath(), address);
    expect(stderr).toContain("3 products from 6 rows (Shopify storefront)");
    expect(requests.slice(1).filter(({ at }, before) => at - requests[before].at < 950)).toEqual([]);
  });

  test("may be saved page by page, and one page hides nothing", async () => {
    const products = shopifyProducts(20);
    const [first, second] = [products.slice(0, 18), products.slice(18)].map((some, at) => ({
      name: `products (${at}).json`,
      bytes: bytesOf(JSON.stringify({ products: some }, null, at)),
    }));
    const path = newPath();
    await unpackAndImport({ path, files: [first, second] }, quietly);
    expect(await unpackAndImport({ path, files: [first] }, quietly)).toMatchObject([{ unlisted: { count: 2 } }]);
    expect(summarise(path).counts).toMatchObject({ products: 20, sellable: 19 });
    const cut = { ...first, bytes: first.bytes.subarray(0, 500) };
    await expect(unpackAndImport({ path, files: [cut] }, quietly)).rejects.toThrow(/cut short/);
  });
});

describe("a WooCommerce shop", () => {
  const yen = (price) => ({ price, currency_code: "JPY", currency_minor_unit: 0 });
  const hat = wooProduct(500, {
    name: "Pat&#8217;s hat",
    type: "variable",
    categories: [
      { id: 1, name: "Clothing" },
      { id: 2, name: "Hats &amp; caps" },
    ],
    attributes: [
      { name: "Colour", terms: [{ name: "Navy, dark", slug: "navy-dark" }] },
      { name: "Size", terms: [{ name: "S", slug: "s" }] },
      { name: "Fabric", terms: [{ name: "Wool" }, { name: "Silk" }] },
    ],
    variations: [501, 502].map((id) => ({
      id,
      attributes: [
        { name: "Colour", value: "navy-dark" },
        { name: "Size", value: id === 501 ? null : "s" },
      ],
    })),
  });
  const products = [
    ...range(120).map((at) => wooProduct(at + 1, { hidden: at === 0, is_in_stock: at !== 1 })),
    hat,
    wooProduct(501, { type: "variation", parent: 500, sku: "W500" }),
    wooProduct(502, { type: "variation", parent: 500, is_in_stock: false }),
  ];
  const reviews = range(130).map((id) => ({
    id,
    product_id: id === 0 ? 1 : 500,
    rating: id === 1 ? null : 5,
    review: `<p>Worn ${id} times. Thanks, Marisol</p>\n`,
    reviewer: "Marisol Quist",
    reviewer_avatar_urls: { 24: "https://avatar.example/c0ffee" },
    verified: true,
    date_created: "2026-03-04T10:00:00",
  }));

  test.each([
    ["at its root", {}, ""],
    ["from one of its pages", {}, "/shop/"],
    ["in a folder, with plain permalinks", { folder: "/store", plainPermalinks: true }, "/store/"],
  ])("gives its products, variations and nameless reviews %s", async (_, setup, typed) => {
    const { address } = await serveSite(wooSite({ products, reviews, ...setup }));
    const { path, catalog } = await read({ address: address + typed });
    expect(summarise(path).counts).toMatchObject({ products: 120, sellable: 119, reviews: 129 });
    expect(catalog[500]).toMatchObject({
      name: "Pat’s hat",
      url: "https://shop.example/product/item-500/",
      variants: [
        { id: "501", sku: null, options: { Colour: "Navy, dark", Size: "" }, price: 12.5, image: "/501.jpg" },
        { id: "502", sku: "W502", options: { Size: "S" }, inStock: false },
      ],
      attributes: { type: "Hats & caps", Fabric: "Wool|Silk", "sales rank": "1" },
    });
    expect(query(path, "SELECT date, text FROM reviews WHERE rating IS NULL")).toEqual([
      ["2026-03-04", "Worn 1 times. Thanks, …"],
    ]);
    expect(readFileSync(path, "latin1")).not.toMatch(/Marisol|Quist|c0ffee/);
    const again = await read({ address: summarise(path).address }, path);
    expect(again.report.map(({ changed }) => changed)).toEqual([false, false]);
  });

  test("prices in its currency's own minor unit, and a product that cannot be bought at 0 has none", async () => {
    const site = wooSite({
      products: [wooProduct(1, { prices: yen("1500") }), wooProduct(2, { prices: yen("0"), is_purchasable: false })],
    });
    const { path, catalog } = await read(await serveSite(site));
    expect([signAt(path), catalog[1].variants[0].price, catalog[2].variants[0].price]).toEqual(["¥", 1500, null]);
    expect(readProject(path, readCartProducts)).toEqual(new Set(["1"]));
  });

  test.each(["site file site", "file site file"])("counts a review once that comes by %s", async (order) => {
    const site = await serveSite(wooSite({ products, reviews: reviews.slice(2, 5) }));
    const path = projectOf({ products: "ID,Type,Name,Regular price\n500,simple,Hat,5\n" });
    const exported = `shopper_id,product_id,rating,date,text\nm,500,5,2026-03-04,"Worn 3 times. Thanks, Marisol"\n`;
    for (const source of order.split(" ")) {
      if (source === "site") await read(site, path);
      else importTables(path, { reviews: exported });
    }
    expect(query(path, "SELECT text FROM reviews ORDER BY 1").flat()).toEqual([
      "Worn 2 times. Thanks, …",
      "Worn 3 times. Thanks, Marisol",
      "Worn 4 times. Thanks, …",
    ]);
  });

  test("gives no reviews rather than half of them", async () => {
    const site = await serveSite(wooSite({ products, reviews }), (c) =>
      c.req.path.endsWith("/reviews") && c.req.query("page") === "2" ? answer(403) : undefined,
    );
    const { path, report } = await read(site);
    expect(summarise(path).counts).toMatchObject({ products: 120, reviews: 0 });
    expect(report[0].notes.join(" ")).toContain("Reviews were not read");
  });

  test("is not imported if a product leaves between two pages", async () => {
    const shrinking = [...products];
    const site = await serveSite(wooSite({ products: shrinking }), (c) => {
      if (c.req.query("page") === "2") shrinking.splice(100, 1);
    });
    await expect(read(site)).rejects.toThrow(/changed its products while they were being read/);
  });
});

describe("a site that does not simply answer", () => {
  const shop = () => shopifySite(shopifyProducts(260));
  const page = (c) => Number(c.req.query("page"));

  test.each([
    [/refuses to be read by Asktree \(error 430\)/, 1, () => answer(430)],
    [/refuses to be read by Asktree \(error 403\)/, 1, () => answer(403)],
    [/refuses to be read by Asktree \(error 429\)/, 3, () => answer(429)],
    [/refuses to be read by Asktree \(error 429\)/, 1, () => answer(429, { "retry-after": "3600" })],
    [/behind a password/, 1, () => answer(401)],
    [/behind a password/, 1, (c) => c.redirect("/password")],
    [/behind a password/, 1, (c) => c.html('<form action="/password"></form>')],
    [
      /behind a password/,
      4,
      (c) => (isApi(c) ? c.json({ errors: "Online Store channel is locked." }, 400) : answer(404)),
    ],
    [/redirects in a circle/, 6, (c) => c.redirect("/products.json")],
    [/does not answer as a Shopify or WooCommerce shop/, 4, (c) => c.html("<h1>Hello</h1>")],
    [/lists no products/, 1, (c) => c.json({ products: [] })],
    [/fault of its own \(error 503\)/, 4, (c) => (page(c) === 2 ? answer(503) : undefined)],
    [/error 404 partway through/, 2, (c) => (page(c) === 2 ? answer(404) : undefined)],
    [/something else partway through/, 2, (c) => (page(c) === 2 ? c.text('{"products":[{"ha') : undefined)],
    [/repeated some products/, 2, (c) => c.json({ products: shopifyProducts(2) })],
    [/limit of 50 MB/, 1, (c) => c.body(new Uint8Array(50_000_001))],
    [/could not be reached/, 3, (c) => (c.env?.incoming.destroy(), answer(200))],
  ])("ends in %s after %d requests, with advice and no project", async (message, count, interfere) => {
    const [site, path] = [await serveSite(shop(), interfere), newPath()];
    const error = await read(site, path).catch((thrown) => thrown);
    expect(error.message).toMatch(message);
    expect(error.message).toContain("CSV");
    expect([site.requests.length, existsSync(path)]).toEqual([count, false]);
  });

  test("is given up on when it never answers, and can be cancelled meanwhile", async () => {
    const site = await serveSite(new Hono(), () => new Promise(() => {}));
    await expect(read(site, newPath(), { gap: 0, timeout: 20 })).rejects.toThrow(/took too long/);
    const silent = await serveSite(new Hono(), () => new Promise(() => {}));
    const cancel = () => {
      if (silent.requests.length > 0) throw new RangeError("Cancelled");
    };
    await expect(readShopAt(silent.address, cancel, HURRIED)).rejects.toThrow(RangeError);
  });

  test("is asked again no sooner than it says", async () => {
    const site = await serveSite(shop(), (_, count) => (count === 2 ? answer(429, { "retry-after": "1" }) : undefined));
    expect(Object.keys((await read(site)).catalog)).toHaveLength(260);
    expect(site.requests[2].at - site.requests[1].at).toBeGreaterThan(950);
  });

  test("is asked nothing more once it has refused its collections", async () => {
    const site = await serveSite(shop(), (c) => (isApi(c) ? answer(430) : undefined));
    expect(Object.keys((await read(site)).catalog)).toHaveLength(260);
    expect(site.requests).toHaveLength(4);
  });

  test("is not followed to another address", async () => {
    const other = await serveSite(shop());
    const site = await serveSite(shop(), (c) => c.redirect(`${other.address}/products.json`, 301));
    await expect(read(site)).rejects.toThrow(`sends its visitors on to ${other.address}`);
    expect(other.requests).toEqual([]);
  });

  test.each([
    ["https://shop.example", "https://www.shop.example/a", true],
    ["http://www.shop.example", "https://shop.example", true],
    ["https://shop.example", "http://shop.example", false],
    ["https://shop.example", "https://cdn.shop.example", false],
    ["https://shop.example", "https://shop.example:8443", false],
  ])("from %s, a redirect to %s is followed: %s", (from, to, followed) => {
    expect(isSameSite(new URL(from), new URL(to))).toBe(followed);
  });
});
