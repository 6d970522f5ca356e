import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { reportsIn } from "../../src/core/analysis/results/reportsIn.ts";
import { SHOPIFY_SIGN_UP } from "../../src/core/finder/signUp.ts";
import { view } from "../../src/headless/index.ts";
import { site } from "../../src/main/export/targets/site.ts";
import { curate, openFinder } from "../../src/main/usecases/finder.ts";
import { skinShop } from "../needs/skinShop.ts";
import { exportedFiles } from "../support/exports.ts";
import { trained } from "../support/project.ts";
import { standInShopify } from "../support/standIns.ts";
import { coatFinder, filesOf, HIKER, SIZES } from "../widget/coatFinder.ts";
import { BROWSERS } from "./browsers.ts";
import { programs } from "./programs.ts";
import { shopperIn } from "./shopper.ts";

const WATCH = `for (const type of ["error", "unhandledrejection", "securitypolicyviolation"])
  addEventListener(type, ({ message, reason, blockedURI }) => navigator.sendBeacon("/fault?" + (message ?? reason ?? blockedURI)));`;

/** A Shopify stand-in with these files, under the strictest policy. The test fails if a script on it throws. */
async function shopWith(files, products = {}, finder = "") {
  const page = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Shop</title>
    <script src="watch.js"></script><script src="shopify.js"></script><script src="asktree.js" defer></script>
    <asktree-finder src="finder.js" ${finder}></asktree-finder>`;
  const shop = await standInShopify({ ...files, "watch.js": WATCH, "index.html": page }, products, {
    headers: { "Content-Security-Policy": "default-src 'self'" },
  });
  onTestFinished(() => expect(shop.requests.filter((request) => request.includes("/fault"))).toEqual([]));
  return shop;
}

/** The coat finder as it is exported, with its extras switched on. Variant ids are 100 and up. */
function coatShop(finder, extras) {
  const { products, offers } = coatFinder();
  const variants = offers.map((_, offer) => SIZES[offer % 2]);
  const bundle = coatFinder({
    look: { openingScreen: true },
    tracking: { edition: "edition1", cart: "_asktree_1" },
    extras: { platform: "shopify", cart: true, variants, compare: true, specs: [], email: SHOPIFY_SIGN_UP, ...extras },
    companions: { bags: [], alike: [[4, 3, 1]], products: [], offers: [], rules: [] },
  });
  const live = offers.map(({ product, price }, offer) => ({
    product,
    id: 100 + offer,
    options: [variants[offer]],
    price: 100 * price,
  }));
  return shopWith(
    { "coat.svg": filesOf(bundle)["coat.svg"], ...site(bundle).files },
    Object.fromEntries(products.map(({ id }, index) => [id, live.filter(({ product }) => product === index)])),
    finder,
  );
}

describe.each(Object.keys(BROWSERS))("in %s", (name) => {
  let running, browser, shopper;
  beforeAll(async () => {
    browser = await BROWSERS[name]((running = programs()));
    shopper = shopperIn(browser);
  });
  afterAll(async () => {
    try {
      await browser?.stop();
    } finally {
      await running.stop();
    }
  });
  const listed = () => expect.poll(() => shopper.read("[data-product]", "data-product"));

  test("a shopper walks to the results, compares, fills the cart, signs up and shares a link", async () => {
    const shop = await coatShop();
    await browser.goto(shop.origin);
    await shopper.press("Get started", ...HIKER);
    await listed().toEqual(["fir", "alder", "birch", "dune"]);
    await expect.poll(() => shopper.read(".cart")).toHaveLength(4);
    expect(await shopper.stale()).toEqual([]);
    expect(await browser.evaluate("document.documentElement.scrollWidth <= innerWidth")).toBe(true);

    await shopper.press("Compare");
    await expect.poll(() => shopper.read("td")).toEqual(expect.arrayContaining(["$60", "$80", "$90"]));
    await shopper.press("Back to results", "More like this: The alder");
    await listed().toEqual(["dune", "birch"]);
    await shopper.press("Back to results", "Add to cart: The fir");
    await expect.poll(() => shop.cart.items).toEqual([{ id: 111, quantity: 1 }]);
    await expect
      .poll(() => reportsIn(shop.cart.attributes["_asktree_1"]))
      .toMatchObject([{ kind: "f" }, { kind: "b" }]);

    await shopper.press("Your email address");
    await browser.type("pat@example.com");
    await shopper.press("I agree", "Send");
    await expect.poll(() => shopper.read("[role=status]")).toContainEqual(expect.stringContaining("Thank you"));
    expect(shop.signUps).toMatchObject([{ "contact[email]": "pat@example.com" }]);

    await shopper.press("Copy link");
    await expect.poll(() => shopper.read("input[readonly]")).toHaveLength(1);
    const link = await shopper.inPage((root) => root.querySelector("input[readonly]").value);
    for (const variants of Object.values(shop.products)) variants[1].available = false;
    await browser.goto(`${shop.origin}/elsewhere`);
    await browser.goto(link);
    await expect.poll(() => shopper.read("h3")).toContain("4 products without: What size? M");
  });

  test("a pop-up is back at its set after a theme has reloaded the page to show that it is in the cart", async () => {
    const setNames = ["Shell", "Fleece", "Vest"].map((type) => ({ name: type }));
    const shop = await coatShop("popup", { setNames, setPlaces: [2, 3, 0, 0, 1, 1] });
    await browser.goto(shop.origin);
    await shopper.press("Help me choose", "Get started", ...HIKER);
    await expect.poll(() => shopper.read(".cart")).toHaveLength(4);
    expect(await shopper.stale()).toEqual([]);
    await browser.evaluate("void (Shopify.actions = { updateCart: async () => location.reload() ?? {} })");
    await shopper.press("Add all to cart");
    await expect.poll(() => browser.evaluate("!Shopify.actions")).toBe(true);
    await listed().toEqual(["fir", "alder", "birch"]);
    await expect
      .poll(() => reportsIn(shop.cart.attributes["_asktree_1"]))
      .toMatchObject([{ kind: "f" }, { kind: "b" }]);
  });

  test("a learned finder ranks as the preview does, and reads a shopper's own words", async () => {
    const { products, reviews } = skinShop();
    const { path } = await trained({ products, reviews });
    curate({ path }, "Set the extras", () => ({ extras: { ownWords: true } }));
    const { bundle } = openFinder({ path });
    await browser.goto((await shopWith(exportedFiles({ path }))).origin);
    const replies = [];
    for (let question; (question = view(bundle, replies).question);) {
      const [{ label, place }] = question.answers;
      await expect.poll(() => shopper.read("h2")).toEqual([question.text]);
      await shopper.press(label, ...(question.kind === "tick-any" ? ["Next"] : []));
      replies.push([place]);
    }
    expect(replies).not.toEqual([]);
    await listed().toEqual(view(bundle, replies, { top: 4 }).products.map(({ id }) => id));

    await shopper.press("Start over", "Describe what you need");
    await expect.poll(() => shopper.read("textarea:focus")).toHaveLength(1);
    await browser.type("for swimming");
    await shopper.press("Find my matches");
    await listed().toSatisfy(([first]) => first.startsWith("sun"));
  });
});
