import { expect, test } from "vitest";
import { offerSet } from "../../src/core/publish/rules/withRules.ts";
import { isSafeToChoose } from "../../src/widget/variantChoice.ts";
import { accessibilityFaults } from "../support/browser.ts";
import { standInShopify, standInWooCommerce } from "../support/standIns.ts";
import { coatFinder, filesOf, headingOf, HIKER, listed, openPage, press, SIZES } from "./coatFinder.ts";

const { products, offers } = coatFinder();
const variants = offers.map((_, offer) => SIZES[offer % 2]);
const WOO = { platform: "woocommerce", cart: true, variants, cartIds: offers.map((_, offer) => 100 + offer) };
const STRICT = { "Content-Security-Policy": "default-src 'self'" };
const card = (page, id) => page.locator(`[data-product=${id}]`);
const priceOf = (page, id) => card(page, id).locator(".price").textContent();

test("cards have stars, a was-price and their colourways; answers have swatches, second lines and advice", async () => {
  const bundle = coatFinder({
    look: { texts: { en: { resultsIntro: "Picked <b>for you." } } },
    extras: {
      ...WOO,
      wasPrices: offers.map((_, offer) => ({ 10: 99, 11: 75 })[offer] ?? 0),
      ratings: [0, 0, 0, 0, 0, 4.5],
      ratingCounts: [0, 0, 0, 0, 0, 1200],
      colourGroups: [1, 0, 0, 0, 1, 1],
      colourNames: ["Red", "", "", "", "Grey", "Green"],
      colourSwatches: ["#f00", "", "", "", "#888", "#0f0"],
    },
  });
  const [wear, , matters] = bundle.questions;
  Object.assign(wear, { detail: { 0: "Hills and moors" }, advice: { 0: "Layer up.", 1: "Mind the gap." } });
  wear.answers[1].swatch = "#010203";
  matters.reason = { 0: "Keeps the rain out" };
  matters.answers[0].matches = offerSet([2, 3, 5]);
  const shop = await standInWooCommerce(filesOf(bundle));
  const page = await openPage(shop.origin, { viewport: { width: 360, height: 800 } });
  expect(await page.locator(".swatch").evaluate(({ style }) => style.background)).toBe("rgb(1, 2, 3)");
  expect(await listed(page)).toEqual(["alder", "birch", "cedar", "dune"]);
  await press(page, "Hiking Hills and moors", ...HIKER.slice(1));

  await card(page, "fir").getByRole("img", { name: "4.5 out of 5 stars" }).waitFor();
  // The birch ranks above the dune, but is not known to be waterproof. The alder is the fir in red.
  expect(await listed(page)).toEqual(["fir", "dune", "birch"]);
  expect(await page.locator(".results").innerText()).toMatch(
    /Picked <b>for you\.\s+Layer up\.\s+Top pick.*\(1,200\).*Keeps the rain out.*Close matches\s+The birch/s,
  );
  expect([await priceOf(page, "fir"), await priceOf(page, "dune")]).toEqual(["$60 Was $75", "$70"]);
  // The grey one is past the budget.
  expect(await page.locator(".colourway").evaluateAll((all) => all.map(({ title }) => title))).toEqual([
    "Red",
    "Green",
  ]);
  expect(await accessibilityFaults(page)).toEqual([]);

  await press(page, "Red");
  expect(await card(page, "alder").locator(":focus").getAttribute("aria-pressed")).toBe("true");
  await press(page, "Add to cart: The alder");
  await page.getByText("Added.").waitFor();
  expect([(await listed(page))[0], shop.cart]).toEqual(["alder", [{ id: 101, quantity: 1 }]]);
});

test("on Shopify, the variant that an answer speaks for is chosen and pictured, with only the live was-price", async () => {
  const titles = offers.map((_, offer) => ["Light shell", "Storm shell"][offer % 2]);
  const bundle = coatFinder({
    extras: { platform: "shopify", cart: true, variants: titles, wasPrices: offers.map(() => 2000) },
  });
  bundle.questions[2].answers[0].options = ["storm shell"];
  const live = offers.map(({ price }, offer) => ({ id: 100 + offer, options: [titles[offer]], price: 200 * price }));
  Object.assign(live[11], { price: 13_000, compare_at_price: 15_000, featured_image: { src: "/coat.svg?storm" } });
  const shop = await standInShopify(
    filesOf(bundle, { head: `<script src="/shopify.js"></script>` }),
    Object.fromEntries(products.map(({ id }, at) => [id, live.slice(2 * at, 2 * at + 2)])),
    { currency: "EUR", rate: "2.0", headers: STRICT },
  );
  const page = await openPage(shop.origin);
  await press(page, "Hiking", "Not sure", "Waterproof", "Next", "Under $100", "Add to cart: The fir");
  await page.getByText("Added.").waitFor();
  expect(shop.cart.items).toEqual([{ id: 111, quantity: 1 }]);
  await expect.poll(() => priceOf(page, "alder")).toBe("€160");
  const picture = () => card(page, "fir").locator("img").getAttribute("src");
  expect([await priceOf(page, "fir"), await picture()]).toEqual(["€130 Was €150", "/coat.svg?storm"]);
  await card(page, "fir").getByRole("combobox").selectOption("Light shell");
  expect([await priceOf(page, "fir"), await picture()]).toEqual(["€120", "/coat.svg"]);
});

test.each([
  [["M / Red@red", "M / Blue@blue"], true],
  [["Espresso / 250 g", "Espresso / 1kg"], true],
  [["S@small", "M@medium"], false],
  [["M / Red", "M / Blue"], false],
  [["S / Red@red", "M / Blue@blue"], false],
  [["S / Red@red", "M / Red@red"], false],
])("of %j, choosing the first for the shopper is safe: %s", (choices, safe) => {
  expect(isSafeToChoose(choices.map((each) => each.split("@")).map(([title, image]) => ({ title, image })))).toBe(safe);
});

test("a set has one of each type, can be changed, and goes into the cart whole once every size is chosen", async () => {
  const setNames = [{ name: "Shell" }, { name: "Fleece" }];
  const bundle = coatFinder({ extras: { ...WOO, setNames, setPlaces: [2, 2, 0, 0, 1, 1] } });
  const shop = await standInWooCommerce(filesOf(bundle));
  const page = await openPage(shop.origin, { viewport: { width: 360, height: 800 } });
  await press(page, "Hiking", "Not sure", "Waterproof", "Next", "Under $100");
  await page.getByText("Total: $140").waitFor();
  expect([await headingOf(page), await listed(page)]).toEqual(["Your set", ["fir", "alder"]]);
  await press(page, "Show another: Fleece");
  await page.getByText("Total: $150").waitFor();
  await card(page, "fir").getByRole("combobox").selectOption("S");
  await press(page, "Add all to cart");
  await card(page, "birch").locator("select:focus").selectOption("M");
  expect(await accessibilityFaults(page)).toEqual([]);
  await press(page, "Add all to cart");
  await page.getByText("Added.").waitFor();
  expect(shop.cart.map(({ id }) => id)).toEqual([110, 103]);
});
